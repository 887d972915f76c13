use std::cmp::Reverse;

use cairn_core::{Game, Packer, Record, Seed};
use cairn_session::Notes;

use crate::save::{Details, Head, Save};
use crate::shelf::Shelf;
use crate::{Device, Entry, Key, StoreError, Summary};

/// In Unicode scalar values.
pub const MAX_TITLE_LENGTH: usize = 60;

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

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    key: Key,
    value: String,
}

impl<D: Device> Library<D> {
    pub fn new(device: D) -> Self {
        Self { shelf: Shelf::new(device) }
    }

    /// Saves `record` as a new game. A seed or an id that it lacks is made up.
    pub fn create<G: Game>(&self, record: &Record<G>, notes: Notes, daily: Option<String>) -> Key {
        let mut record = record.clone();
        let id = record.header().id.unwrap_or_else(|| self.shelf.device.random_number());
        record.set_id(id);
        let mut details = Details::default();
        (details.daily, details.assisted) = (daily, notes.assisted);
        details.set_seating(notes.seating);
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
        if let Some(mut save) = self.sound_save(key) {
            let visible = title.trim().chars().filter(|character| !character.is_control());
            save.details.title = visible.take(MAX_TITLE_LENGTH).collect();
            self.shelf.put(key, save.value());
        }
    }

    pub fn delete(&self, key: &Key) -> Option<Deleted> {
        let value = self.shelf.get(key)?;
        self.shelf.remove(key);
        self.shelf.retry();
        Some(Deleted { key: key.clone(), value })
    }

    /// If another tab has saved the game again meanwhile, the two are merged.
    pub fn restore(&self, Deleted { key, value }: Deleted) {
        if self.shelf.get(&key).is_none() {
            self.shelf.put(&key, value);
        } else {
            self.merge(&key, value, &mut self.shelf.keys());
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
