use std::cell::RefCell;
use std::cmp::Reverse;

use cairn_core::{Game, Packer, Record, Seed};
use cairn_games::GameId;
use cairn_journal::Fact;
use cairn_sitting::{Holding, Notes, SeatSet, Unrated};

use crate::details::Details;
use crate::pages::Pages;
use crate::save::{Head, Save};
use crate::shelf::Shelf;
use crate::{Device, Entry, Key, StoreError, Summary, Waiting};

/// In Unicode scalar values.
pub const MAX_TITLE_LENGTH: usize = 60;
/// How many of the latest open games are read to find those with friends.
const SEARCHED_FOR_FRIENDS: usize = 100;
/// Of the unfinished games for which no friend waits.
const TO_CONTINUE: usize = 3;

/// All that a device stores. No call fails for lack of storage: what cannot be stored stays in
/// memory, where every other call finds it, and [`Self::unsaved`] or [`Self::refusal`] tells of it.
pub struct Library<D> {
    pub(crate) shelf: Shelf<D>,
    pub(crate) pages: RefCell<Pages>,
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
    /// Reads the journal, and adds the results of any finished saves that it lacks.
    pub fn new(device: D) -> Self {
        let library = Self { shelf: Shelf::new(device), pages: RefCell::default() };
        library.catch_up_with_saves();
        library
    }

    /// Saves `record` as a new game. A seed or an id that it lacks is made up.
    pub fn create<G: Game>(&self, record: &Record<G>, notes: &Notes, daily: Option<String>) -> Key {
        let (mut record, mut details) = (record.clone(), Details::default());
        let id = record.header().id.unwrap_or_else(|| self.shelf.device.random_number());
        record.set_id(id);
        details.set_notes(notes, &record);
        let game = GameId::of::<G>();
        self.give_away_deal(game, record.header().seed);
        // Whoever begins a day's deal again knows what is to come.
        let was_begun = |date: &String| self.latest_journal().has_begun_daily(game, date);
        details.assisted |= daily.as_ref().is_some_and(was_begun);
        details.daily.clone_from(&daily);
        self.begin_deal(game, record.header(), &mut details);
        let key = self.shelf.free_key(&Key::of_id(id));
        self.write(&key, record, details, self.now());
        self.note_daily(game, daily);
        key
    }

    pub(crate) fn note_daily(&self, game: GameId, date: Option<String>) {
        if let Some(date) = date {
            self.note([Fact::DailyDeal(game, date)]);
        }
    }

    /// Saves `record` under `key`, whatever moves were there: for a game whose truth is kept
    /// elsewhere. The title and the marks stay.
    pub fn overwrite<G: Game>(&self, key: &Key, record: &Record<G>, notes: &Notes) {
        let before = self.sound_save(key);
        let mut details = before.as_ref().map(|save| save.details.clone()).unwrap_or_default();
        details.set_notes(notes, record);
        details.unclaimed = false;
        let packed = Packer::default().pack(record);
        if before.is_none_or(|save| save.packed != packed || save.details != details) {
            details.set_state(record);
            self.put(key, Save { updated: self.shelf.device.now(), details, packed }.value());
            self.shelf.mark_as_copy(key);
        }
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
        details.set_state(&record);
        let packed = Packer::default().pack(&record);
        self.put(key, Save { updated, details, packed }.value());
    }

    /// The way of every save into the store. A result goes first, as it outlives the save.
    pub(crate) fn put(&self, key: &Key, value: String) {
        self.note_result(key, &value);
        self.shelf.put(key, value);
    }

    /// Every save, the latest first. Only the first few characters of each are read.
    pub fn list(&self) -> Vec<Listed> {
        self.list_where(|_| true)
    }

    fn list_where(&self, wanted: impl Fn(Option<&Head>) -> bool) -> Vec<Listed> {
        let mut list: Vec<Listed> = (self.shelf.heads().into_iter())
            .filter_map(|(key, head)| {
                let head = Head::read(&head).filter(|_| !key.is_of_other_version());
                let is_over = head.as_ref().is_some_and(|head| head.is_over);
                wanted(head.as_ref()).then(|| Listed {
                    key,
                    is_over,
                    updated: head.map(|head| head.updated),
                })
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

    /// `None` unless the save is sound.
    pub fn summary(&self, key: &Key) -> Option<Summary> {
        self.entry(key)?.summary()
    }

    /// The sound saves among `listed`, each read when it is reached.
    pub fn summaries(
        &self,
        listed: impl IntoIterator<Item = Listed>,
    ) -> impl Iterator<Item = Summary> {
        listed.into_iter().filter_map(|listed| self.summary(&listed.key))
    }

    /// The games with people elsewhere that wait for something, the latest first.
    pub fn waiting_games(&self) -> Vec<(Key, Waiting)> {
        let may_wait =
            |head: Option<&Head>| head.is_some_and(|head| !head.is_over || head.is_unsent);
        let latest = self.list_where(may_wait).into_iter().take(SEARCHED_FOR_FRIENDS);
        let games = self.summaries(latest);
        games.filter_map(|game| Some((game.key.clone(), game.waiting()?))).collect()
    }

    /// For a start page: what friends are waiting for, and then the latest unfinished games. It
    /// keeps to those that are `wanted`.
    pub fn games_to_continue(&self, wanted: impl Fn(&Key) -> bool) -> Vec<Summary> {
        let is_due = |(key, waiting): &(Key, Waiting)| {
            wanted(key) && !matches!(waiting, Waiting::ForFriend(_))
        };
        let due = self.waiting_games().into_iter().filter(is_due);
        let mut games: Vec<_> = due.filter_map(|(key, _)| self.summary(&key)).collect();
        let unfinished =
            self.list().into_iter().filter(|listed| !listed.is_over && wanted(&listed.key));
        for latest in
            self.summaries(unfinished).filter(|game| !game.is_given_up()).take(TO_CONTINUE)
        {
            if !games.contains(&latest) {
                games.push(latest);
            }
        }
        games
    }

    /// The games of one day's deal, the latest first.
    pub fn daily_games(&self, date: &str) -> Vec<Summary> {
        let is_of_day =
            |head: Option<&Head>| head.and_then(|head| head.daily.as_deref()) == Some(date);
        self.summaries(self.list_where(is_of_day)).collect()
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

    /// Says which seats of a game from elsewhere were played here. There may be none.
    pub fn claim(&self, key: &Key, seats: SeatSet) {
        self.amend(key, |details| {
            details.set_holding(Holding::Only(seats));
            details.unclaimed = false;
            details.mark(Unrated::Elsewhere);
        });
    }

    pub fn mark(&self, key: &Key, cause: Unrated) {
        self.amend(key, |details| details.mark(cause));
    }

    /// Notes that the people elsewhere have been sent all moves.
    pub fn mark_sent(&self, key: &Key) {
        self.amend(key, |details| details.unsent = 0);
    }

    fn amend(&self, key: &Key, change: impl FnOnce(&mut Details)) {
        if let Some(mut save) = self.sound_save(key) {
            change(&mut save.details);
            self.put(key, save.value());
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
