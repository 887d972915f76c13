//! A game's review, as the analysis board and the final sheet share it.

pub(crate) mod outline;
mod reviewing;
mod takeaways;

use cairn_coach::{Grade, percent};

pub(crate) use reviewing::{Reviewing, Scope};
pub(crate) use takeaways::takeaways;

use crate::platform::words::t;

pub(crate) fn chance(chance: f32) -> String {
    t!("hint-chance", percent = percent(chance))
}

/// As chess annotates moves.
pub(crate) fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        Grade::Good => "✓",
    }
}
