//! The twelve rungs of each game, their characters, and a person's rating against them.
//! `docs/ladder.md` has the method. The crate serves the page and the command, and promises nothing.
//!
//! ```
//! use cairn_core::Bot;
//! use cairn_ladder::Rung;
//!
//! let rung: Rung = Rung::from_name("rung-4").unwrap();
//! let player = rung.player("", &[]);
//! assert_eq!((player.kind.bot(), player.name.as_str()), (Some(Bot::Easy), "Tock (rung 4)"));
//! assert_eq!(Rung::of(&player), Some(rung));
//! ```
#![doc(hidden)]

#[cfg(feature = "lab")]
pub mod lab;
mod rating;
mod results;
mod rung;
mod seat;

pub use rating::{Career, RatedGame};
pub use results::{Opposition, results_by_opposition};
pub use rung::{Rung, think};
pub use seat::{all_told_apart, chosen_player, given_name, shown_name, told_apart};
