//! From a finished save to its result in the journal.

use std::collections::BTreeSet;

use cairn_core::{Player, Seat, Seed};
use cairn_games::GameId;
use cairn_journal::{Entry, Fact, GameRef, GameResult, HabitCosts, Journal, SeatResult, Who};
use cairn_sitting::Unrated;

use crate::{Device, Key, Library, State, Summary};

/// Looking under a few keys is much quicker than listing them all, and a game seldom has more.
pub(crate) const SEARCHED_VARIANTS: usize = 6;

impl Summary {
    pub fn game_ref(&self) -> Option<GameRef> {
        GameRef::of(self.game, &self.header)
    }

    /// Its result in `journal`, unless that is of another variant of the game.
    pub fn result_in<'a>(&self, journal: &'a Journal) -> Option<&'a GameResult> {
        journal.result(self.game_ref()?).filter(|result| result.course == self.course)
    }

    pub(crate) fn accuracy(&self, percent: u8) -> Option<Fact> {
        Some(Fact::Accuracy { id: self.header.id?, course: self.course, percent })
    }

    /// `None` unless the game has ended for the people who played it here.
    fn result(&self, owner: &str) -> Option<GameResult> {
        let players = &self.header.players;
        let mut own = self.played_seats();
        // Guests at the owner's device have results of their own.
        let is_owner =
            |seat: &&Seat| !owner.is_empty() && players[seat.index()].name.as_str() == owner;
        if let [&seat] = own.iter().filter(is_owner).collect::<Vec<_>>()[..] {
            own = vec![seat];
        }
        let has_resigned = own.iter().all(|seat| self.resigned.contains(seat));
        let seat = |(seat, player): (Seat, &Player)| {
            let (points, place) = match self.state {
                State::Over { .. } => self.state.result_of(seat)?,
                // The computer plays the seat on, but it comes last whatever follows.
                State::Playing { .. } if has_resigned => {
                    let order = self.resigned.iter().position(|&resigned| resigned == seat);
                    (0, order.map_or(1, |order| players.len() - order))
                }
                State::Playing { .. } => return None,
            };
            let person = if own.contains(&seat) { Who::Me } else { Who::Person };
            let who = player.kind.bot().map_or(person, |bot| Who::computer(bot, self.game));
            Some(SeatResult { who, points, place: place as u8 })
        };
        Some(GameResult {
            game: self.game,
            of: self.game_ref().filter(|_| !own.is_empty() && !self.is_challenge)?,
            course: self.course,
            unrated: self.unrated,
            assisted: self.assisted,
            is_scored: !has_resigned && self.resigned.len() + 1 < players.len(),
            daily: self.daily.clone(),
            seats: Seat::ALL.into_iter().zip(players).map(seat).collect::<Option<_>>()?,
        })
    }
}

impl<D: Device> Library<D> {
    /// Writes the result of the game under `key`, unless it has none or the journal has one.
    pub(crate) fn note_result(&self, key: &Key, value: &str) {
        let Some(summary) = crate::Entry::read(key, value).summary() else { return };
        let result = summary.result(self.journal().name());
        if let Some(result) = result.filter(|result| self.journal().result(result.of).is_none()) {
            let of = result.of;
            self.note([Fact::Result(result)]);
            self.note_own_try(of, &summary, value);
        }
    }

    /// Writes the results that the journal lacks: those of a release without one, and those that
    /// found no room before a page was closed.
    pub(crate) fn catch_up_with_saves(&self) {
        let journal = self.journal();
        let is_new =
            |key: &Key| key.id().is_none_or(|id| journal.results_with_id(id).next().is_none());
        let list = self.list();
        let finished = list.iter().filter(|save| save.is_over && is_new(&save.key));
        if self.summaries(finished.cloned()).any(|save| save.result("").is_some()) {
            let saves: Vec<Summary> = self.summaries(list).collect();
            let results = missing_results(&journal, &saves);
            drop(journal);
            // Once the results are stored, nothing leads here again.
            self.mark_rematches(&saves);
            self.add_entries(results);
        }
    }

    /// The first releases did not note that a game was a rematch, but `saves` may show it.
    pub(crate) fn mark_rematches(&self, saves: &[Summary]) {
        let deals: BTreeSet<_> = saves.iter().filter(|save| save.is_over()).map(deal).collect();
        let unfinished = self.summaries(self.list().into_iter().filter(|save| !save.is_over));
        for save in unfinished.filter(|save| save.is_at_stake() && deals.contains(&deal(save))) {
            self.mark(&save.key, Unrated::KnownDeal);
        }
    }

    /// Another game on this deal shows what is to come, so no unfinished one stays rated.
    pub(crate) fn give_away_deal(&self, game: GameId, seed: Option<Seed>) {
        let Some(Seed(seed)) = seed else { return };
        for save in self.summaries(self.list().into_iter().filter(|save| !save.is_over)) {
            if save.is_at_stake() && deal(&save) == (game, Some(seed)) {
                self.mark(&save.key, Unrated::KnownDeal);
            }
        }
    }

    /// The save of this result, if the library still has the very game.
    pub fn save_of(&self, result: &GameResult) -> Option<Key> {
        let kin = Key::of_id(result.of.id).places().take(SEARCHED_VARIANTS);
        kin.filter_map(|key| self.summary(&key))
            .find(|save| save.course == result.course)
            .map(|save| save.key)
    }

    /// Notes what a review made of the owner's play in the game under `key`.
    pub fn note_review(&self, key: &Key, accuracy: u8, habits: HabitCosts) {
        let Some(save) = self.summary(key) else { return };
        let habits = save.header.id.map(|id| Fact::Habits { id, course: save.course, habits });
        self.note(save.accuracy(accuracy).into_iter().chain(habits));
    }
}

/// The results of `saves` that `journal` lacks, each dated as its save is.
pub(crate) fn missing_results(journal: &Journal, saves: &[Summary]) -> Vec<Entry> {
    let mut saves: Vec<&Summary> = saves.iter().collect();
    saves.sort_unstable_by_key(|save| (save.updated, &save.key));
    let (mut ids, mut deals, mut entries) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for save in saves {
        let is_known = !deals.insert(deal(save));
        let Some(mut result) = save.result(journal.name()) else { continue };
        if journal.result(result.of).is_none() && ids.insert(result.of) {
            result.unrated = result.unrated.or(is_known.then_some(Unrated::KnownDeal));
            let begun = save.daily.clone().map(|date| Fact::DailyDeal(save.game, date));
            let facts = begun.into_iter().chain([Fact::Result(result)]);
            entries.extend(facts.map(|fact| Entry { time: save.updated, fact }));
        }
    }
    entries
}

fn deal(save: &Summary) -> (GameId, Option<u64>) {
    (save.game, save.header.seed.map(|Seed(seed)| seed))
}
