//! Games and matches between computer players, for any [`Game`](cairn_core::Game).

mod contender;
mod game;
mod series;
mod standing;

pub use contender::{Contender, cpu_ms, cpu_time, take_turn};
pub use game::{Effort, Played, play_game};
pub use series::Match;
pub use standing::{Share, Standing};
