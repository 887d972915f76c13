//! The set of entries, and what can be looked up in it.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use cairn_games::GameId;

use crate::entry::Identity;
use crate::{Career, Entry, Fact, GameRef, GameResult, KeptSet, Line, Scale, Variation};

const FIRST_GAME: GameRef = GameRef { id: 0, deal: 0 };
const LAST_GAME: GameRef = GameRef { id: u64::MAX, deal: u32::MAX };

#[derive(Clone, Debug, Default)]
pub struct Journal {
    entries: BTreeMap<Identity, Entry>,
    unknown: BTreeSet<String>,
    /// By game, until the next entry.
    careers: [OnceCell<Career>; GameId::ALL.len()],
}

impl PartialEq for Journal {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries && self.unknown == other.unknown
    }
}

impl Journal {
    /// Whether [`Self::add`] would change anything.
    pub fn lacks(&self, line: &Line) -> bool {
        match line {
            Line::Entry(entry) => {
                self.entries.get(&entry.fact.identity()).is_none_or(|ours| entry.replaces(ours))
            }
            Line::Unknown(text) => !self.unknown.contains(text),
            Line::Damaged(_) => false,
        }
    }

    /// Whether it has some version of `fact`.
    pub fn knows_of(&self, fact: &Fact) -> bool {
        self.entries.contains_key(&fact.identity())
    }

    /// The one merge, for tabs and backups alike: the order of lines, and repeats, do not matter.
    pub fn add(&mut self, line: Line) {
        match line {
            _ if !self.lacks(&line) => {}
            Line::Entry(entry) => {
                self.entries.insert(entry.fact.identity(), entry);
                self.careers = Default::default();
            }
            Line::Unknown(text) | Line::Damaged(text) => _ = self.unknown.insert(text),
        }
    }

    /// How many facts it knows of.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let entries = self.entries.values().cloned().map(Line::Entry);
        entries.chain(self.unknown.iter().cloned().map(Line::Unknown))
    }

    /// The entry that records `fact` as happening `now`, unless there is nothing new in it. Even
    /// with a clock that is behind, it follows all that it is meant to.
    pub fn entry_for(&self, fact: Fact, now: u64) -> Option<Entry> {
        let before = self.entries.get(&fact.identity());
        let follows = match &fact {
            Fact::FreshStart(game, _) => self.latest_rated_time(*game),
            Fact::LaterTry { .. } => before.map(|before| before.time),
            _ if before.is_some_and(|before| fact.is_final() || before.fact == fact) => {
                return None;
            }
            Fact::Result(result) => self.fresh_start(result.game, Scale::Games),
            Fact::FirstTry { game, .. } => self.fresh_start(*game, Scale::Puzzles),
            _ => before.map(|before| before.time),
        };
        Some(Entry { time: follows.map_or(now, |time| now.max(time.saturating_add(1))), fact })
    }

    fn latest_rated_time(&self, game: GameId) -> Option<u64> {
        let is_of_game = |entry: &&Entry| match &entry.fact {
            Fact::Result(GameResult { game: of, .. })
            | Fact::FirstTry { game: of, .. }
            | Fact::FreshStart(of, _) => *of == game,
            _ => false,
        };
        self.entries.values().filter(is_of_game).map(|entry| entry.time).max()
    }

    pub(crate) fn get(&self, identity: &Identity) -> Option<&Entry> {
        self.entries.get(identity)
    }

    pub(crate) fn between(&self, first: Identity, last: Identity) -> impl Iterator<Item = &Entry> {
        self.entries.range(first..=last).map(|(_, entry)| entry)
    }

    fn owners(&self) -> impl Iterator<Item = &Entry> {
        self.between(Identity::Owner(0), Identity::Owner(u64::MAX))
    }

    pub fn has_owner(&self) -> bool {
        self.owners().next().is_some()
    }

    pub fn shares_owner_with(&self, other: &Self) -> bool {
        other.owners().any(|owner| self.knows_of(&owner.fact))
    }

    /// Whether it tells nothing of its owner.
    pub fn is_blank(&self) -> bool {
        self.entries.len() == self.owners().count() && self.unknown.is_empty()
    }

    /// Empty until one is given.
    pub fn name(&self) -> &str {
        match self.get(&Identity::Name) {
            Some(Entry { fact: Fact::Name(name), .. }) => name,
            _ => "",
        }
    }

    /// Struck out or not.
    pub fn result(&self, of: GameRef) -> Option<&GameResult> {
        match &self.get(&Identity::Result(of))?.fact {
            Fact::Result(result) => Some(result),
            _ => None,
        }
    }

    /// The results of the games with this id. There is seldom more than one.
    pub fn results_with_id(&self, id: u64) -> impl Iterator<Item = &GameResult> {
        let [first, last] = [0, u32::MAX].map(|deal| Identity::Result(GameRef { id, deal }));
        self.between(first, last).filter_map(|entry| match &entry.fact {
            Fact::Result(result) => Some(result),
            _ => None,
        })
    }

    pub fn is_struck(&self, of: GameRef) -> bool {
        let fact = self.get(&Identity::Struck(of)).map(|entry| &entry.fact);
        matches!(fact, Some(Fact::Struck { is_struck: true, .. }))
    }

    pub fn has_results(&self, game: GameId) -> bool {
        self.unsorted_results(game).next().is_some()
    }

    fn unsorted_results(&self, game: GameId) -> impl Iterator<Item = (u64, &GameResult)> {
        let all = self.between(Identity::Result(FIRST_GAME), Identity::Result(LAST_GAME));
        all.filter_map(move |entry| match &entry.fact {
            Fact::Result(result) if result.game == game => Some((entry.time, result)),
            _ => None,
        })
    }

    /// Each with its time, the earliest first. Those that are struck out are among them.
    pub fn results(&self, game: GameId) -> Vec<(u64, &GameResult)> {
        let mut results: Vec<_> = self.unsorted_results(game).collect();
        results.sort_unstable_by_key(|(time, result)| (*time, result.of));
        results
    }

    /// The [results](Self::results) that are not struck out.
    pub fn standing_results(&self, game: GameId) -> Vec<(u64, &GameResult)> {
        let mut results = self.results(game);
        let struck = self.between(Identity::Struck(FIRST_GAME), Identity::Struck(LAST_GAME));
        if struck.count() > 0 {
            results.retain(|(_, result)| !self.is_struck(result.of));
        }
        results
    }

    pub fn career(&self, game: GameId) -> &Career {
        self.careers[game as usize].get_or_init(|| Career::of(self, game))
    }

    pub(crate) fn fresh_start(&self, game: GameId, scale: Scale) -> Option<u64> {
        self.get(&Identity::FreshStart(game, scale)).map(|entry| entry.time)
    }

    pub fn accuracy(&self, result: &GameResult) -> Option<u8> {
        match self.get(&Identity::Accuracy(result.of.id, result.course))?.fact {
            Fact::Accuracy { percent, .. } => Some(percent),
            _ => None,
        }
    }

    /// Those that are not deleted, by their ids.
    pub fn sets(&self) -> impl Iterator<Item = (u64, &KeptSet)> {
        self.between(Identity::Set(0), Identity::Set(u64::MAX)).filter_map(|entry| {
            match &entry.fact {
                Fact::Set(id, set) => Some((*id, set.as_ref()?)),
                _ => None,
            }
        })
    }

    /// Those of the games with this id that are not deleted, the earliest first.
    pub fn variations(&self, id: u64) -> Vec<&Variation> {
        let (first, last) = (Identity::Variation(id, 0, 0), Identity::Variation(id, !0, !0));
        let mut entries: Vec<&Entry> = self.between(first, last).collect();
        entries.sort_unstable();
        let variations = entries.into_iter().filter_map(|entry| match &entry.fact {
            Fact::Variation(variation) if variation.text.is_some() => Some(variation),
            _ => None,
        });
        variations.collect()
    }
}

impl FromIterator<Line> for Journal {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        let mut journal = Self::default();
        lines.into_iter().for_each(|line| journal.add(line));
        journal
    }
}
