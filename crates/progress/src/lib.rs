//! How far a person has come: the [`Road`] of each game, tries at its challenges, and
//! [`Achievement`]s. What a finished game earns goes into the journal, and so outlives its save.

mod achievements;
mod attempts;
mod backlog;
mod road;

pub use achievements::{Achievement, note_achievements};
pub use attempts::{MOST_STARS_WITH_HELP, attempts, awarded, challenge_of, drop_earlier_attempts};
pub use backlog::Backlog;
pub use road::{Beaten, Road, Step, Stop};
