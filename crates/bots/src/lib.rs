//! Computer players for any [`Playable`] game.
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
//! Every player is given a seat's view, never a position or a seed, so none can peek.
//! Nothing here starts a thread or reads a clock of its own.

mod alike;
mod bench;
mod forecast;
pub mod glen_more;
mod limit;
mod manner;
pub mod moai;
mod playable;
pub mod request;
mod search;
mod think;
pub mod training;
pub mod trial;
mod weights;

pub use alike::{play_alike, turn_alike};
pub use bench::{Bench, Benchmarked, bench};
pub use forecast::Forecast;
pub use limit::{Clock, Limit};
pub use manner::{Leaning, Manner, Search};
pub use playable::{Breadth, Playable, Tree};
pub use search::{Choice, search};
pub use think::{greedy, think};
pub use weights::Weights;
