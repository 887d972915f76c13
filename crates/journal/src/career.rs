//! A person's rating against the rungs, game by game.

use cairn_core::Rung;
use cairn_games::GameId;

use crate::rating::Belief;
use crate::{GameRef, GameResult, Journal, RATED_AFTER, Rating, Scale, Who};

const FIRST_MEAN: f64 = 800.0;
const FIRST_DEVIATION: f64 = 400.0;
const LEAST_DRIFT: f64 = 17.0;

/// The rated games since the last fresh start.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    pub game: GameId,
    /// The earliest first.
    pub games: Vec<RatedGame>,
    /// The best guess so far, which may be too rough to [show](Self::rating).
    pub estimate: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub of: GameRef,
    pub before: i32,
    pub after: i32,
}

impl Career {
    pub(crate) fn of(journal: &Journal, game: GameId) -> Self {
        let since = journal.fresh_start(game, Scale::Games);
        let mut belief = Belief::new(FIRST_MEAN, FIRST_DEVIATION, LEAST_DRIFT);
        let (mut games, mut results) = (Vec::new(), Vec::new());
        for (time, result) in journal.standing_results(game) {
            if result.unrated.is_none() && Some(time) > since {
                results.clear();
                results.extend(against_rungs(result));
                let before = belief.rating().value;
                belief.learn(&results);
                games.push(RatedGame { of: result.of, before, after: belief.rating().value });
            }
        }
        Self { game, games, estimate: belief.rating() }
    }

    /// `None` until it means something.
    pub fn rating(&self) -> Option<Rating> {
        (self.games.len() >= RATED_AFTER).then_some(self.estimate)
    }

    /// The rival that gives an even game. A first game is against the lowest.
    pub fn offered_rung(&self) -> Rung {
        if self.games.is_empty() { Rung::LOWEST } else { self.game.even_rung(self.estimate.value) }
    }

    /// The rating after each game, from the first after which there was one to show.
    pub fn history(&self) -> Vec<i32> {
        self.games.iter().skip(RATED_AFTER - 1).map(|game| game.after).collect()
    }
}

fn against_rungs(result: &GameResult) -> impl Iterator<Item = (f64, std::cmp::Ordering)> {
    let own = result.own();
    result.seats.iter().filter_map(move |seat| match seat.who {
        Who::Rung { rating, .. } => Some((rating.into(), seat.place.cmp(&own?.place))),
        _ => None,
    })
}
