//! Computer players for any [`Playable`] game, and the coach that is built on them.
//!
//! Every entry point takes a seat's view, never a position or a seed, so no player can peek.
//! Nothing here starts a thread or reads a clock of its own.

mod bench;
mod coach;
mod forecast;
mod glen_more;
mod limit;
mod moai;
mod playable;
mod search;
#[cfg(feature = "lab")]
mod tenths;
mod think;
mod tree;

pub use bench::{Bench, bench};
pub use coach::{Advice, TurnReview, hint, review};
pub use forecast::Forecast;
#[cfg(feature = "lab")]
pub use glen_more::lab::run as run_glen_more_lab;
pub use limit::{Clock, Limit};
#[cfg(feature = "lab")]
pub use moai::lab::run as run_moai_lab;
pub use playable::{Branch, Level, Memo, Pick, Playable};
pub use think::{greedy, think};
