//! A person's results in one game, added up.

use std::cmp::Reverse;

use cairn_core::{Bot, Rung};
use cairn_games::GameId;

use crate::entry::Identity;
use crate::{Entry, Fact, GameResult, HabitCosts, Journal, Who};

const BEST_SCORES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub total: Tally,
    /// By the number of players, ascending.
    pub by_players: Vec<(usize, Tally)>,
    /// The weakest first.
    pub by_opposition: Vec<(Opposition, Tally)>,
    /// Each with its time, the highest score first.
    pub best: Vec<(u64, GameResult)>,
    /// Of the reviewed games, the earliest first.
    pub accuracies: Vec<u8>,
    pub habits: Vec<HabitCosts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    /// The games that could be lost: see [`GameResult::is_contested`].
    pub contested: usize,
    /// Of the contested games; a shared win counts.
    pub won: usize,
    pub assisted: usize,
    /// Of the games won.
    pub won_assisted: usize,
    /// The games with a final score, and its sum.
    scored: usize,
    points: i64,
}

/// The strongest computer at a table, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opposition {
    People,
    Baseline(Bot),
    Rung(Rung),
}

impl GameResult {
    pub fn opposition(&self) -> Opposition {
        let of = |who| match who {
            Who::Me | Who::Person => None,
            Who::Baseline(bot) => Some(Opposition::Baseline(bot)),
            Who::Rung { number, .. } => Rung::new(number).map(Opposition::Rung),
        };
        self.seats.iter().filter_map(|seat| of(seat.who)).max().unwrap_or(Opposition::People)
    }
}

impl Journal {
    pub fn statistics(&self, game: GameId) -> Statistics {
        let (mut statistics, mut best) = (Statistics::default(), Vec::new());
        for (time, result) in self.standing_results(game) {
            let Some(own) = result.own() else { continue };
            let by_players = row(&mut statistics.by_players, result.seats.len());
            let by_opposition = row(&mut statistics.by_opposition, result.opposition());
            let is_won = result.is_contested() && own.place == 1;
            for tally in [by_players, by_opposition, &mut statistics.total] {
                tally.played += 1;
                tally.contested += usize::from(result.is_contested());
                tally.won += usize::from(is_won);
                tally.assisted += usize::from(result.assisted);
                tally.won_assisted += usize::from(is_won && result.assisted);
                if result.has_comparable_score() {
                    (tally.scored, tally.points) =
                        (tally.scored + 1, tally.points + i64::from(own.points));
                }
            }
            statistics.accuracies.extend(self.accuracy(result));
            if let Some(Entry { fact: Fact::Habits { habits, .. }, .. }) =
                self.get(&Identity::Habits(result.of.id, result.course))
            {
                statistics.habits.push(habits.clone());
            }
            if !result.has_comparable_score() {
                continue;
            }
            let rank = Reverse(own.points);
            best.insert(best.partition_point(|&(other, _, _)| other <= rank), (rank, time, result));
            best.truncate(BEST_SCORES);
        }
        statistics.best =
            best.into_iter().map(|(_, time, result)| (time, result.clone())).collect();
        statistics
    }
}

impl Tally {
    /// Rounded.
    pub fn mean_points(&self) -> Option<i64> {
        (self.scored > 0).then(|| (self.points as f64 / self.scored as f64).round() as i64)
    }
}

fn row<K: Ord + Copy>(rows: &mut Vec<(K, Tally)>, key: K) -> &mut Tally {
    let place = rows.binary_search_by_key(&key, |&(key, _)| key).unwrap_or_else(|place| {
        rows.insert(place, (key, Tally::default()));
        place
    });
    &mut rows[place].1
}
