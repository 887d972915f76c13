//! Analysis, reviews and puzzles. `docs/coach.md` tells the method.
//!
//! The page sends a `Question` to its worker, which gives it to `answer`. Only that and the
//! functions of `analysis` link the search and the weights.

pub mod analysis;
mod comparison;
pub mod glen_more;
mod grade;
mod guide;
mod habits;
mod luck;
mod moai;
mod puzzles;
mod question;
mod rated;
mod rating;
mod review;
mod rounding;
mod studied;
mod summary;
mod sureness;
mod turns;
mod variations;
mod weighing;

pub use {
    comparison::{Against, Comparison, Contrast, Difference},
    grade::Grade,
    guide::{Claim, Lesson},
    habits::Habits,
    puzzles::{Proof, Puzzle, Puzzles, Theme},
    question::{Question, answer},
    rated::{Analysis, Judgement, Rated, Sequel, card, percent, read_moves, written},
    review::{Highlights, Review, Verdict},
    studied::{Effort, Studied},
    sureness::Sureness,
    turns::{Turn, turns},
    variations::{Place, Variations, stops},
};
