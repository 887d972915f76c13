//! A game being played on one device, for any [`cairn_core::Game`]: who acts next, who may see
//! what, undo and redo.
//!
//! ```
//! use cairn_core::{Game, Record};
//! use cairn_glen_more::GlenMore;
//! use cairn_sitting::{Aids, Notes, Sitting, Upcoming};
//!
//! let record: Record<GlenMore> =
//!     "cairn 1\ngame glen-more\nseat human\nseat human\nseed 7".parse().unwrap();
//! let aids = Aids { automatic_move: |_, _| None, is_openly_forced: |_| false, reveals: |_| false };
//! let mut sitting = Sitting::new(record, Notes::default(), aids, false);
//! while let Upcoming::Move(_) = sitting.upcoming() {
//!     sitting.advance(); // The seed lays out the chain.
//! }
//! let before = sitting.record().clone();
//! sitting.decide(&before.position().legal_moves()[..1]).unwrap();
//! sitting.undo();
//! assert_eq!(sitting.record(), &before);
//! ```

mod advice;
mod fair_play;
mod friends;
mod notes;
mod resigning;
mod seats;
mod sitting;
mod step;
mod studying;
mod undo;
mod unrated;

pub use advice::advice_after;
pub use notes::{Holding, Notes, SeatSet};
pub use sitting::{Aids, Sitting, Upcoming};
pub use step::{Step, turn_starts};
pub use studying::Studying;
pub use undo::UndoLoss;
pub use unrated::Unrated;
