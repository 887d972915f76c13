//! Computer players for any [`Playable`] game, and the coach that is built on them.
//!
//! ```
//! use cairn_bots::{Limit, think};
//! use cairn_core::{Bot, Game, Options, PlayerCount, Random, Seed};
//! use cairn_glen_more::GlenMore;
//!
//! let mut game = GlenMore::new(PlayerCount::new(4).unwrap(), Options::default());
//! while let Some(chance) = game.chance_move(Seed(7)) {
//!     game.play(chance).unwrap();
//! }
//!
//! let view = game.view(game.next().seat());
//! let turn = think::<GlenMore>(&view, Bot::Hard, Limit::Work, &mut Random::new(1));
//! assert!(GlenMore::ends_turn(*turn.last().unwrap()));
//! for mv in turn {
//!     game.play(mv).unwrap();
//! }
//! ```
//!
//! Every entry point takes a seat's view, never a position or a seed, so no player can peek.
//! Nothing here starts a thread or reads a clock of its own.

mod bench;
mod coach;
mod forecast;
mod glen_more;
#[cfg(feature = "lab")]
mod lab;
mod limit;
mod manner;
mod moai;
mod playable;
mod search;
mod think;
mod tree;
mod weights;

pub use bench::{Bench, bench};
#[doc(hidden)]
pub use coach::for_study;
pub use coach::{Advice, TurnReview, hint, review};
pub use forecast::Forecast;
#[cfg(feature = "lab")]
pub use glen_more::lab::run as run_glen_more_lab;
pub use limit::{Clock, Limit};
#[doc(hidden)]
pub use manner::{LEVEL_RUNGS, Leaning, Manner, Mannered};
#[cfg(feature = "lab")]
pub use moai::lab::run as run_moai_lab;
pub use playable::{Branch, Level, Memo, Pick, Playable};
#[doc(hidden)]
pub use search::Choice;
#[doc(hidden)]
pub use think::ponder;
pub use think::{greedy, think};
#[doc(hidden)]
pub use tree::Lookahead;
