//! Deleting games, and the bin from which they can be brought back.

use crate::merge::Family;
use crate::shelf::BIN_PREFIX;
use crate::{Device, Entry, Key, Library, StoreError};

const KEPT_GAMES: usize = 30;
const KEPT_MILLISECONDS: u64 = 30 * 24 * 60 * 60 * 1000;

/// A save in the bin.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deleted {
    time: u64,
    key: Key,
    /// In the store: the prefix, the time of the deletion, a full stop and the save's own key.
    name: String,
}

impl Deleted {
    fn from_name(name: String) -> Option<Self> {
        let (time, key) = name.strip_prefix(BIN_PREFIX)?.split_once('.')?;
        Some(Self { time: time.parse().ok()?, key: Key::from_stored(key)?, name })
    }

    /// Where it was.
    pub fn key(&self) -> &Key {
        &self.key
    }
}

impl<D: Device> Library<D> {
    /// Deletes a game into the bin, which keeps the last 30 for 30 days. Its result stays.
    pub fn delete(&self, key: &Key) -> Option<Deleted> {
        let value = self.shelf.get(key)?;
        self.shelf.remove(key);
        if let Some(game) = Entry::read(key, &value).summary() {
            self.note_daily(game.game, game.daily.filter(|_| !game.is_unclaimed));
        }
        self.shelf.retry();
        let after_last = self.bin().first().map_or(0, |last| last.time.saturating_add(1));
        let time = self.now().max(after_last);
        let name = format!("{BIN_PREFIX}{time}.{}", key.stored(&value));
        self.shelf.put_aside(&name, value);
        Some(Deleted { time, key: key.clone(), name })
    }

    /// If another tab has saved the game again meanwhile, the two are merged.
    pub fn restore(&self, game: &Deleted) {
        let (key, Some(value)) = (game.key.clone(), self.shelf.value(&game.name)) else { return };
        let saved = self.shelf.get(&key).map(|_| key.clone()).into_iter().collect();
        for change in self.plan_merge(Family { saved, incoming: vec![(key, value)] }).changes {
            if self.shelf.offer(&change.key, &change.value) == Err(StoreError::Full) {
                self.shelf.forget(&game.name);
            }
            self.put(&change.key, change.value);
        }
        // While the store refuses it, the bin's copy is the only one that would outlast the page.
        if self.unsaved().iter().all(|(key, _)| !key.is_of(&game.key.family())) {
            self.shelf.forget(&game.name);
        }
    }

    /// The latest deletion first. What has been there too long is dropped.
    pub fn bin(&self) -> Vec<Deleted> {
        let names = self.shelf.names(BIN_PREFIX).into_iter();
        let mut all: Vec<_> = names.filter_map(Deleted::from_name).collect();
        all.sort_unstable_by(|one, other| other.cmp(one));
        let oldest = self.now().saturating_sub(KEPT_MILLISECONDS);
        let kept = all.partition_point(|game| game.time >= oldest).min(KEPT_GAMES);
        all.split_off(kept).iter().for_each(|game| self.shelf.forget(&game.name));
        all
    }

    pub fn deleted_entry(&self, game: &Deleted) -> Option<Entry> {
        Some(Entry::read(&game.key, &self.shelf.value(&game.name)?))
    }

    /// False if it gave way to something else, and lasts only as long as this page.
    pub fn is_deleted_stored(&self, game: &Deleted) -> bool {
        self.is_stored(&game.name)
    }

    /// The save that was last deleted from under `key`.
    pub(crate) fn deleted_value(&self, key: &Key) -> Option<String> {
        self.shelf.value(&self.bin().into_iter().find(|game| game.key == *key)?.name)
    }

    /// Takes one game out of the bin for good.
    pub fn purge(&self, game: &Deleted) {
        self.shelf.forget(&game.name);
    }

    pub fn empty_bin(&self) {
        self.bin().iter().for_each(|game| self.purge(game));
    }
}
