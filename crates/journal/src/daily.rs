//! What a person has done with each day's deal and puzzle.

use std::collections::BTreeMap;

use cairn_games::GameId;
use serde::{Deserialize, Serialize};

use crate::entry::Identity;
use crate::{Date, Entry, Fact, GameResult, Journal, Moment};

/// Of one game and date. The first version of each stands. Only ever append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DailyFact {
    /// The deal was begun, by a clock so many minutes ahead of UTC.
    Begun { zone: i16 },
    /// What `hard` scores in the person's seat.
    Par(i32),
    /// The first answer to the puzzle as that day's.
    Puzzle { is_solved: bool },
}

impl DailyFact {
    pub(crate) fn identity(self) -> u8 {
        match self {
            Self::Begun { .. } => 0,
            Self::Par(_) => 1,
            Self::Puzzle { .. } => 2,
        }
    }
}

impl Journal {
    /// The stored version of a fact that is `like` this one, and its time.
    fn daily(&self, game: GameId, date: Date, like: DailyFact) -> Option<(u64, DailyFact)> {
        match self.get(&Identity::Daily(game, date, like.identity()))? {
            &Entry { time, fact: Fact::Daily(_, _, fact) } => Some((time, fact)),
            _ => None,
        }
    }

    pub fn has_begun_daily(&self, game: GameId, date: &str) -> bool {
        self.get(&Identity::DailyDeal(game, date.to_owned())).is_some()
    }

    /// When a day's deal was first begun. Releases that offered only today's did not note it.
    pub(crate) fn daily_beginning(&self, game: GameId, date: Date) -> Option<Moment> {
        match self.daily(game, date, DailyFact::Begun { zone: 0 })? {
            (time, DailyFact::Begun { zone }) => Some(Moment { time, zone }),
            _ => None,
        }
    }

    /// The first result of a day's deal.
    pub fn daily_result(&self, game: GameId, date: &str) -> Option<&GameResult> {
        let results = self.has_begun_daily(game, date).then(|| self.standing_results(game))?;
        let mut results = results.into_iter().map(|(_, result)| result);
        results.find(|result| result.daily.as_deref() == Some(date))
    }

    /// The first result of each day's deal, with its time.
    pub fn daily_results(&self, game: GameId) -> BTreeMap<Date, (u64, &GameResult)> {
        let mut by_date = BTreeMap::new();
        for (time, result) in self.standing_results(game) {
            if let Some(date) = result.daily.as_deref().and_then(Date::read) {
                by_date.entry(date).or_insert((time, result));
            }
        }
        by_date
    }

    /// It is noted for the days that have a result.
    pub fn par(&self, game: GameId, date: Date) -> Option<i32> {
        match self.daily(game, date, DailyFact::Par(0))? {
            (_, DailyFact::Par(points)) => Some(points),
            _ => None,
        }
    }

    /// Whether the first answer to a day's puzzle solved it, if there was one.
    pub fn daily_puzzle(&self, game: GameId, date: Date) -> Option<bool> {
        match self.daily(game, date, DailyFact::Puzzle { is_solved: false })? {
            (_, DailyFact::Puzzle { is_solved }) => Some(is_solved),
            _ => None,
        }
    }

    /// The same, given which puzzle is that day's. Earlier releases noted only the try, so one that
    /// was made on the day, by a clock in `zone`, counts too.
    pub fn puzzle_of_day(&self, game: GameId, date: Date, id: &str, zone: i16) -> Option<bool> {
        self.daily_puzzle(game, date).or_else(|| {
            match self.get(&Identity::FirstTry(game, id.to_owned()))? {
                &Entry { time, fact: Fact::FirstTry { is_solved, .. } } => {
                    (Moment { time, zone }.date() == date).then_some(is_solved)
                }
                _ => None,
            }
        })
    }
}
