//! All that Cairn knows of a person: a set of [`Entry`]s that only grows, and the ratings and
//! statistics that follow from it. Two journals merge to the same one in any order, which is what
//! lets tabs and devices agree. `cairn-library` stores it, and `docs/formats.md` describes its lines.

mod career;
mod daily;
mod date;
mod deal;
mod entry;
mod honours;
mod journal;
mod line;
mod puzzles;
mod rating;
mod result;
mod shared;
mod statistics;
mod streak;

pub use career::{Career, RatedGame};
pub use daily::DailyFact;
pub use date::{Date, Moment};
pub use deal::Deal;
pub use entry::{Entry, Fact, HabitCosts, KeptSet, Scale, Variation};
pub use journal::Journal;
pub use line::Line;
pub use puzzles::PuzzleProgress;
pub use rating::{LOWEST_RATING, RATED_AFTER, Rating};
pub use result::{GameRef, GameResult, SeatResult, Who};
pub use shared::{ListedDeal, Marks, SharedFact, Try};
pub use statistics::{Opposition, Statistics, Tally};
pub use streak::Streak;
