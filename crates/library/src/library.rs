use std::cmp::Reverse;

use cairn_core::{Game, Packer, Record, Seat, Seed};
use cairn_session::{Holding, LocalNotes, Notes};

use crate::details::Details;
use crate::save::{Head, Save};
use crate::shelf::Shelf;
use crate::{Device, Entry, Key, LocalSummary, StoreError, Summary, Waiting};

/// In Unicode scalar values.
pub const MAX_TITLE_LENGTH: usize = 60;
/// How many of the latest open games are read to find those with friends.
const SEARCHED_FOR_FRIENDS: usize = 100;
/// Of each of the two kinds.
const TO_CONTINUE: usize = 3;

/// All saved games of a device. No call fails for lack of storage: what cannot be stored stays in
/// memory, where every other call finds it, and [`Self::unsaved`] tells of it.
pub struct Library<D> {
    pub(crate) shelf: Shelf<D>,
}

/// A save's place in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub key: Key,
    pub is_over: bool,
    /// In milliseconds since 1970, if it can be read.
    pub updated: Option<u64>,
}

impl<D: Device> Library<D> {
    pub fn new(device: D) -> Self {
        Self { shelf: Shelf::new(device) }
    }

    /// Saves `record` as a new game. A seed or an id that it lacks is made up.
    pub fn create<G: Game>(&self, record: &Record<G>, notes: Notes, daily: Option<String>) -> Key {
        let mut details = Details::default();
        details.set_notes(notes);
        self.add(record, details, daily)
    }

    /// Moves that it starts with were played in another game, so statistics wait for a new one.
    #[doc(hidden)]
    pub fn create_local<G: Game>(
        &self,
        record: &Record<G>,
        notes: &LocalNotes,
        daily: Option<String>,
    ) -> Key {
        let mut details = Details::default();
        details.set_local_notes(notes, record);
        details.unplayed = !record.moves().is_empty();
        self.add(record, details, daily)
    }

    /// Saves `record` under `key`, whatever moves were there: for a game whose truth is kept
    /// elsewhere. The title and the marks stay.
    #[doc(hidden)]
    pub fn overwrite<G: Game>(&self, key: &Key, record: &Record<G>, notes: &LocalNotes) {
        let before = self.sound_save(key);
        let mut details = before.as_ref().map(|save| save.details.clone()).unwrap_or_default();
        details.set_local_notes(notes, record);
        details.unplayed = false;
        let packed = Packer::default().pack(record);
        if before.is_none_or(|save| save.packed != packed || save.details != details) {
            details.set_state(record.position());
            self.shelf.put(key, Save { updated: self.shelf.device.now(), details, packed }.value());
        }
    }

    fn add<G: Game>(&self, record: &Record<G>, mut details: Details, daily: Option<String>) -> Key {
        let mut record = record.clone();
        let id = record.header().id.unwrap_or_else(|| self.shelf.device.random_number());
        record.set_id(id);
        details.assisted |= daily.as_ref().is_some_and(|date| self.knows_deal(G::NAME, date));
        details.daily = daily;
        let key = self.shelf.free_key(&Key::of_id(id));
        self.write(&key, record, details, self.shelf.device.now());
        key
    }

    pub(crate) fn write<G: Game>(
        &self,
        key: &Key,
        mut record: Record<G>,
        mut details: Details,
        updated: u64,
    ) {
        if record.header().seed.is_none() {
            record.set_seed(Seed(self.shelf.device.random_number()));
        }
        details.set_state(record.position());
        let packed = Packer::default().pack(&record);
        self.shelf.put(key, Save { updated, details, packed }.value());
    }

    /// Every save, the latest first. Only the first few characters of each are read.
    pub fn list(&self) -> Vec<Listed> {
        self.list_where(|_| true)
    }

    fn list_where(&self, wanted: impl Fn(&str) -> bool) -> Vec<Listed> {
        let heads = self.shelf.heads().into_iter().filter(|(_, head)| wanted(head));
        let mut list: Vec<Listed> = heads
            .map(|(key, head)| {
                let head = Head::read(&head).filter(|_| !key.is_of_other_version());
                let is_over = head.as_ref().is_some_and(|head| head.is_over);
                Listed { key, is_over, updated: head.map(|head| head.updated) }
            })
            .collect();
        list.sort_unstable_by(|one, other| {
            (Reverse(one.updated), &one.key).cmp(&(Reverse(other.updated), &other.key))
        });
        list
    }

    pub fn entry(&self, key: &Key) -> Option<Entry> {
        Some(Entry::read(key, &self.shelf.get(key)?))
    }

    /// The sound saves among `listed`, each read when it is reached.
    pub fn summaries(
        &self,
        listed: impl IntoIterator<Item = Listed>,
    ) -> impl Iterator<Item = Summary> {
        listed.into_iter().filter_map(|listed| self.entry(&listed.key)?.summary())
    }

    /// `None` unless the save is sound.
    #[doc(hidden)]
    pub fn local_summary(&self, key: &Key) -> Option<LocalSummary> {
        LocalSummary::read(key, &self.shelf.get(key)?).ok()
    }

    /// The sound saves among `listed`, each read when it is reached.
    #[doc(hidden)]
    pub fn local_summaries(
        &self,
        listed: impl IntoIterator<Item = Listed>,
    ) -> impl Iterator<Item = LocalSummary> {
        listed.into_iter().filter_map(|listed| self.local_summary(&listed.key))
    }

    /// The games with people elsewhere that wait for something, the latest first.
    #[doc(hidden)]
    pub fn waiting_games(&self) -> Vec<(Key, Waiting)> {
        let may_wait = |head: &str| {
            Head::read(head).is_some_and(|read| !read.is_over || head.contains("{\"unsent\""))
        };
        let latest = self.list_where(may_wait).into_iter().take(SEARCHED_FOR_FRIENDS);
        let games = self.local_summaries(latest);
        games.filter_map(|game| Some((game.summary.key.clone(), game.waiting()?))).collect()
    }

    /// For a start page: what friends are waiting for, and then the latest unfinished games.
    #[doc(hidden)]
    pub fn games_to_continue(&self) -> Vec<LocalSummary> {
        let is_due = |(_, waiting): &(Key, Waiting)| !matches!(waiting, Waiting::ForFriend(_));
        let due = self.waiting_games().into_iter().filter(is_due).take(TO_CONTINUE);
        let mut games: Vec<_> = due.filter_map(|(key, _)| self.local_summary(&key)).collect();
        let unfinished = self.list().into_iter().filter(|listed| !listed.is_over);
        for latest in self.local_summaries(unfinished).take(TO_CONTINUE) {
            if !games.contains(&latest) {
                games.push(latest);
            }
        }
        games
    }

    /// The games of one day's deal, the latest first.
    pub fn daily_games(&self, date: &str) -> Vec<Summary> {
        let games = self.summaries(self.list_where(|head| head.contains(date)));
        games.filter(|game| game.daily.as_deref() == Some(date)).collect()
    }

    /// The save under `key` just as it is stored, sound or not.
    pub fn raw(&self, key: &Key) -> Option<String> {
        self.shelf.get(key)
    }

    /// `None` unless the save is a sound one of `G`.
    pub fn record<G: Game>(&self, key: &Key) -> Option<Record<G>> {
        self.sound_save(key)?.record()
    }

    pub(crate) fn sound_save(&self, key: &Key) -> Option<Save> {
        Save::read(&self.shelf.get(key).filter(|_| !key.is_of_other_version())?)
    }

    /// An empty title takes the title away.
    pub fn rename(&self, key: &Key, title: &str) {
        let visible = title.trim().chars().filter(|character| !character.is_control());
        let title: String = visible.take(MAX_TITLE_LENGTH).collect();
        self.amend(key, |details| {
            if details.title != title {
                // Later than the last title even if this device's clock is behind.
                details.titled = self.shelf.device.now().max(details.titled.saturating_add(1));
                details.title = title;
            }
        });
    }

    /// Has statistics count a game that came from elsewhere as played here, in `seat`.
    #[doc(hidden)]
    pub fn claim(&self, key: &Key, seat: Seat) {
        self.amend(key, |details| {
            details.set_holding(Holding::Only([seat].into_iter().collect()));
            details.unplayed = false;
        });
    }

    #[doc(hidden)]
    pub fn mark_assisted(&self, key: &Key) {
        self.amend(key, |details| details.assisted = true);
    }

    /// Notes that the people elsewhere have been sent all moves.
    #[doc(hidden)]
    pub fn mark_sent(&self, key: &Key) {
        self.amend(key, |details| details.unsent = 0);
    }

    fn amend(&self, key: &Key, change: impl FnOnce(&mut Details)) {
        if let Some(mut save) = self.sound_save(key) {
            change(&mut save.details);
            self.shelf.put(key, save.value());
        }
    }

    /// The games whose latest state is only in memory, and why.
    pub fn unsaved(&self) -> Vec<(Key, StoreError)> {
        self.shelf.refusals()
    }

    /// Tries again to store them.
    pub fn retry(&self) {
        self.shelf.retry();
    }
}
