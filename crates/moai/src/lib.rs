//! The rules of Moai.
//!
//! ```
//! use cairn_core::{Game, Next, Options, PlayerCount, Seat, Seed};
//! use cairn_moai::{Moai, Move};
//!
//! let options = Options::default().with::<Moai>("standard").unwrap();
//! let mut game = Moai::new(PlayerCount::new(2).unwrap(), options);
//!
//! // Chance is a move too: deal the hands, and draw the first epoch cards.
//! while let Some(chance) = game.chance_move(Seed(7)) {
//!     game.play(chance).unwrap();
//! }
//! assert_eq!(game.next(), Next::Seat(Seat::FIRST));
//! assert_eq!(game.position().clan(Seat::FIRST).hand.count(), 5);
//!
//! // Bids come first, and a rival sees only that one is sealed.
//! assert!(game.play("place 3 field".parse::<Move>().unwrap()).is_err());
//! game.play("bid".parse().unwrap()).unwrap();
//! assert!(game.view(Seat::from_number(2)).has_sealed_bid(Seat::FIRST));
//! ```
//!
//! [`Moai`] is the game as a record plays it: checked moves, events, and a memory of what has
//! been shown. [`Position`] is its bare state, for search. A seat's [`View`] holds no rival's
//! secret, and draws positions that agree with it.

mod aids;
mod bag;
mod card;
mod chance;
mod check;
mod clan;
mod diagram;
mod epoch;
mod event;
mod game;
mod guess;
mod island;
mod legal;
mod memory;
mod moves;
mod notation;
mod numbers;
mod phase;
mod position;
mod refusal;
mod round;
mod rules;
mod sample;
mod score;
mod space;
mod statues;
#[cfg(test)]
mod tests;
mod view;
mod worker;

pub use bag::{Bag, Kind};
pub use card::{Card, Cards};
pub use clan::{Board, Clan, Group, Holdings};
pub use epoch::{EpochCard, EpochId, EpochKind};
pub use event::{Cause, Claim, Event};
pub use game::Moai;
pub use island::{Island, TurnOrder};
pub use moves::{Move, Target};
pub use numbers::{Entry, EpochCards, FallenStatue, Flaw, Numbers};
pub use phase::{Phase, Step};
pub use position::Position;
pub use refusal::Refusal;
pub use rules::{Extras, Rules};
pub use score::{Score, Standing};
pub use space::{BySpace, Space, Spaces, Zone};
pub use statues::Statues;
pub use view::{ClanView, Larder, View};
pub use worker::{Crew, Face, Sighting, Strength, Worker};
