//! Deleting games, and the bin from which they can be brought back.

use crate::merge::Family;
use crate::{Device, Entry, Key, Library, Summary};

/// Then come the time of the deletion, a full stop and the save's own key. The value is the save's.
pub(crate) const BIN_PREFIX: &str = "cairn.deleted.1.";
/// Then comes a game's name. The value is the date of its latest daily deal that was deleted.
const DELETED_DEAL_PREFIX: &str = "cairn.deleted-daily.1.";
const KEPT_GAMES: usize = 30;
const KEPT_MILLISECONDS: u64 = 30 * 24 * 60 * 60 * 1000;

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    key: Key,
    value: String,
}

/// A save in the bin.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Discarded {
    time: u64,
    key: Key,
}

impl Discarded {
    fn name(&self) -> String {
        format!("{BIN_PREFIX}{}.{}", self.time, self.key.stored())
    }

    fn from_name(name: &str) -> Option<Self> {
        let (time, key) = name.strip_prefix(BIN_PREFIX)?.split_once('.')?;
        Some(Self { time: time.parse().ok()?, key: Key::from_stored(key)? })
    }
}

impl<D: Device> Library<D> {
    pub fn delete(&self, key: &Key) -> Option<Deleted> {
        let value = self.shelf.get(key)?;
        self.shelf.remove(key);
        if let Entry::Game(Summary { game, daily: Some(date), .. }) = Entry::read(key, &value) {
            let name = format!("{DELETED_DEAL_PREFIX}{}", game.name());
            self.shelf.put_aside(&name, date.max(self.shelf.aside(&name).unwrap_or_default()));
        }
        self.shelf.retry();
        Some(Deleted { key: key.clone(), value })
    }

    /// Whether a game of that daily deal was deleted, so that a new one starts with foresight.
    pub(crate) fn knows_deal(&self, game: &str, date: &str) -> bool {
        self.shelf.aside(&format!("{DELETED_DEAL_PREFIX}{game}")).as_deref() == Some(date)
    }

    /// If another tab has saved the game again meanwhile, the two are merged.
    pub fn restore(&self, Deleted { key, value }: Deleted) {
        if self.shelf.get(&key).is_none() {
            return self.shelf.put(&key, value);
        }
        let family = Family { saved: vec![key.clone()], incoming: vec![(key, value)] };
        for change in self.plan_merge(family).changes {
            self.shelf.put(&change.key, change.value);
        }
    }

    /// Deletes a game into the bin, which keeps the last 30 for 30 days.
    #[doc(hidden)]
    pub fn discard(&self, key: &Key) -> Option<Discarded> {
        let Deleted { key, value } = self.delete(key)?;
        let after_last = self.bin().first().map_or(0, |last| last.time.saturating_add(1));
        let discarded = Discarded { time: self.shelf.device.now().max(after_last), key };
        self.shelf.put_aside(&discarded.name(), value);
        Some(discarded)
    }

    /// The latest deletion first. What has been there too long is dropped.
    #[doc(hidden)]
    pub fn bin(&self) -> Vec<Discarded> {
        let names = self.shelf.aside_names(BIN_PREFIX);
        let mut all: Vec<_> = names.iter().filter_map(|name| Discarded::from_name(name)).collect();
        all.sort_unstable_by(|one, other| other.cmp(one));
        let oldest = self.shelf.device.now().saturating_sub(KEPT_MILLISECONDS);
        let kept = all.partition_point(|game| game.time >= oldest).min(KEPT_GAMES);
        for game in all.split_off(kept) {
            self.drop_for_good(&game, all.iter().any(|later| later.key == game.key));
        }
        all
    }

    fn drop_for_good(&self, game: &Discarded, has_twin_in_bin: bool) {
        self.shelf.remove_aside(&game.name());
        if !has_twin_in_bin && self.shelf.is_free(&game.key) {
            self.forget_game(&game.key);
        }
    }

    #[doc(hidden)]
    pub fn discarded_entry(&self, game: &Discarded) -> Option<Entry> {
        Some(Entry::read(&game.key, &self.shelf.aside(&game.name())?))
    }

    #[doc(hidden)]
    pub fn bring_back(&self, game: &Discarded) {
        if let Some(value) = self.shelf.aside(&game.name()) {
            self.shelf.remove_aside(&game.name());
            self.restore(Deleted { key: game.key.clone(), value });
        }
    }

    #[doc(hidden)]
    pub fn empty_bin(&self) {
        self.bin().iter().for_each(|game| self.drop_for_good(game, false));
    }
}
