//! How a person has done at one game's puzzles.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use cairn_games::GameId;

use crate::entry::Identity;
use crate::rating::Belief;
use crate::{Entry, Fact, Journal, RATED_AFTER, Rating, Scale};

const FIRST_MEAN: f64 = 1200.0;
const FIRST_DEVIATION: f64 = 350.0;
/// Less than a game's: the untried puzzles lie ever further from a person's strength, and say less.
const LEAST_DRIFT: f64 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleProgress {
    /// By the puzzle's id: whether the first try solved it, and the time of any later try.
    tries: BTreeMap<String, (bool, Option<u64>)>,
    /// How many first tries the rating rests on.
    pub rated: usize,
    /// The best guess so far, which may be too rough to [show](Self::rating).
    pub estimate: Rating,
}

impl Journal {
    /// `puzzles` are the ids and ratings of those that there are. Only a first try is rated, and
    /// only at a puzzle that has a rating.
    pub fn puzzle_progress<'a>(
        &self,
        game: GameId,
        puzzles: impl IntoIterator<Item = (&'a str, Option<u16>)>,
    ) -> PuzzleProgress {
        let (mut tries, mut rated) = (BTreeMap::new(), Vec::new());
        let since = self.fresh_start(game, Scale::Puzzles);
        for (id, rating) in puzzles {
            let first = self.get(&Identity::FirstTry(game, id.to_owned()));
            if let Some(&Entry { time, fact: Fact::FirstTry { is_solved, .. } }) = first {
                let later = self.get(&Identity::LaterTry(game, id.to_owned()));
                tries.insert(id.to_owned(), (is_solved, later.map(|later| later.time)));
                rated.extend(rating.filter(|_| Some(time) > since).map(|it| (time, it, is_solved)));
            }
        }
        rated.sort_unstable();
        let mut belief = Belief::new(FIRST_MEAN, FIRST_DEVIATION, LEAST_DRIFT);
        for &(_, rating, is_solved) in &rated {
            let result = if is_solved { Ordering::Greater } else { Ordering::Less };
            belief.learn(&[(rating.into(), result)]);
        }
        PuzzleProgress { tries, rated: rated.len(), estimate: belief.rating() }
    }

    /// What to record of an answer to a puzzle.
    pub fn try_at(&self, game: GameId, puzzle: &str, is_solved: bool) -> Fact {
        let puzzle = puzzle.to_owned();
        match self.get(&Identity::FirstTry(game, puzzle.clone())) {
            Some(_) => Fact::LaterTry { game, puzzle },
            None => Fact::FirstTry { game, puzzle, is_solved },
        }
    }
}

impl PuzzleProgress {
    /// Whether the first try solved it, if there was one.
    pub fn result(&self, id: &str) -> Option<bool> {
        self.tries.get(id).map(|&(is_solved, _)| is_solved)
    }

    pub fn tried(&self) -> usize {
        self.tries.len()
    }

    pub fn solved(&self) -> usize {
        self.tries.values().filter(|(is_solved, _)| *is_solved).count()
    }

    /// `None` until it means something.
    pub fn rating(&self) -> Option<Rating> {
        (self.rated >= RATED_AFTER).then_some(self.estimate)
    }

    /// The least of these is the puzzle to offer: an untried one near the person's strength, then
    /// a missed one, and last those that were tried again most lately.
    pub fn turn_of(&self, id: &str, rating: u16) -> impl Ord + use<> {
        let later = self.tries.get(id).and_then(|&(_, later)| later);
        (later, self.result(id), self.estimate.value.abs_diff(rating.into()))
    }
}
