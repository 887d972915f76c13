use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Puzzle;

const FIRST_RATING: f64 = 1200.0;
/// The puzzles' own ratings are estimates.
const PUZZLE_DEVIATION: f64 = 150.0;

/// A player's first tries at one game's puzzles. The rating follows from them, so two devices'
/// progress can be merged. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// In the order that they were made.
    tries: Vec<Try>,
    /// The ids of those tried again, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    again: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Try {
    id: String,
    rating: u16,
    solved: bool,
}

impl Progress {
    /// Only the first try at a puzzle counts for the rating.
    pub fn note(&mut self, puzzle: &Puzzle, solved: bool) {
        if self.result(&puzzle.id).is_none() {
            self.tries.push(Try { id: puzzle.id.clone(), rating: puzzle.rating, solved });
        } else {
            self.again.retain(|id| *id != puzzle.id);
            self.again.push(puzzle.id.clone());
        }
    }

    /// Whether the first try solved it, if there was one.
    pub fn result(&self, id: &str) -> Option<bool> {
        self.tries.iter().find(|tried| tried.id == id).map(|tried| tried.solved)
    }

    pub fn tried(&self) -> usize {
        self.tries.len()
    }

    pub fn solved(&self) -> usize {
        self.tries.iter().filter(|tried| tried.solved).count()
    }

    /// By Glicko-2, with each puzzle as an opponent.
    pub fn rating(&self) -> u16 {
        let rated = |rating| Glicko2Rating { rating, ..Glicko2Rating::new() };
        let after = |player, tried: &Try| {
            let puzzle =
                Glicko2Rating { deviation: PUZZLE_DEVIATION, ..rated(tried.rating.into()) };
            let outcome = if tried.solved { Outcomes::WIN } else { Outcomes::LOSS };
            glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0
        };
        self.tries.iter().fold(rated(FIRST_RATING), after).rating.round() as u16
    }

    /// Adds the tries of `other` at puzzles that were not tried here.
    pub fn merge(&mut self, other: Self) {
        for tried in other.tries {
            if self.result(&tried.id).is_none() {
                self.tries.push(tried);
            }
        }
    }

    /// Puts untried puzzles first, then missed ones, and last those most recently tried again.
    pub(super) fn staleness(&self, id: &str) -> (Option<usize>, Option<bool>) {
        (self.again.iter().position(|again| again == id), self.result(id))
    }
}
