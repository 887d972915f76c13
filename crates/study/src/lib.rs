//! Analysis, reviews and puzzles. `docs/study.md` tells the method.
//!
//! The page sends a `Question` to its worker, which gives it to `answer`. Only that and the
//! functions of `analysis` link the search and the weights.
//!
//! This crate serves the page and the `cairn` command alone, and its items carry no promise.

#[doc(hidden)]
pub mod analysis;
mod comparison;
mod glen_more;
mod grade;
mod guide;
#[cfg(feature = "lab")]
mod lab;
mod luck;
mod moai;
mod puzzles;
mod question;
mod review;
mod studied;
mod summary;
mod turns;
mod weighing;

#[cfg(feature = "lab")]
#[doc(hidden)]
pub use lab::run as run_lab;
#[doc(hidden)]
pub use {
    grade::Grade,
    guide::Claim,
    puzzles::{Progress, Proof, Puzzle, Puzzles, Theme},
    question::{Analysis, Judgement, Question, Rated, answer, card, percent, read_moves},
    review::{Review, Verdict},
    studied::{Names, Studied},
    turns::{Turn, turns},
};
