//! The rules of Glen More (first edition, 2010), behind [`cairn_core::Game`].
//!
//! ```
//! use cairn_core::{Game, Next, Options, PlayerCount, Seat, Seed};
//! use cairn_glen_more::{GlenMore, Move};
//!
//! let mut game = GlenMore::new(PlayerCount::new(2).unwrap(), Options::default());
//!
//! // Chance is a move too. Here a seed deals the chain.
//! while let Some(draw) = game.chance_move(Seed(7)) {
//!     game.play(draw).unwrap();
//! }
//! assert_eq!(game.next(), Next::Seat(Seat::FIRST));
//!
//! // A move reads as in a record. An illegal one is refused, and changes nothing.
//! assert!(game.play(Move::End).is_err());
//! game.play("take field-0 1,0".parse().unwrap()).unwrap();
//! game.play("use 1,0".parse().unwrap()).unwrap();
//! assert_eq!(game.clan(Seat::FIRST).cubes.total(), 1);
//!
//! while game.next() != Next::Over {
//!     let mv = game.chance_move(Seed(7)).unwrap_or_else(|| game.legal_moves()[0]);
//!     game.play(mv).unwrap();
//! }
//! assert!(!game.winners().is_empty());
//! ```
//!
//! There are two ways to play. [`Game::play`](cairn_core::Game::play) takes a [`Move`], which
//! names cells as a record does, and explains a refusal. Search takes [`Action`]s, which name
//! [`Plot`]s, from [`GlenMore::for_each_action`] or the narrower queries beside it, and gives them
//! to [`GlenMore::apply`], which checks nothing and allocates nothing.

mod apply;
mod cell;
mod chain;
mod check;
mod choices;
mod clan;
mod cost;
mod display;
mod event;
mod game;
mod kind;
mod land;
mod market;
mod moves;
mod notation;
pub mod numbers;
mod paying;
mod payment;
mod plot;
mod refusal;
mod resource;
mod scoring;
mod stacks;
mod state;
mod territory;
#[cfg(test)]
mod tests;
mod tile;

pub use cell::Cell;
pub use chain::{Chain, Place};
pub use clan::{Cards, Clan};
pub use cost::{Cost, Trade};
pub use event::{Event, Gain};
pub use game::Standing;
pub use kind::{Activation, Frame, Kind};
pub use market::Market;
pub use moves::{Action, Move};
pub use payment::{Item, Payment, Source};
pub use plot::{Plot, Plots};
pub use refusal::Refusal;
pub use resource::{Basket, ByResource, Resource};
pub use scoring::{Area, AreaScore, Reckoning, Scoring, points_for_lead};
pub use stacks::Stacks;
pub use state::{DIE_FACES, GlenMore, Phase};
pub use territory::{Cells, Territory};
pub use tile::{Line, Tile};
