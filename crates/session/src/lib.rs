//! A game being played on one device, for any [`cairn_core::Game`]: who acts next, who may see
//! what, undo and redo, and what the page asks of its worker.
//!
//! ```
//! use cairn_core::{Game, Record};
//! use cairn_glen_more::GlenMore;
//! use cairn_session::{Aids, Notes, Sitting, Upcoming};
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
//!
//! Items that are hidden from these docs serve the page alone, and carry no promise.

mod advice;
mod daily;
mod friends;
mod notes;
mod review;
mod seats;
mod sitting;
mod step;
mod studying;
pub mod task;
mod undo;
mod variations;

#[doc(hidden)]
pub use self::{
    advice::advice_after,
    friends::Duties,
    notes::{Holding, LocalNotes, SeatSet},
    studying::Studying,
    undo::UndoLoss,
    variations::{Place, Variations, fingerprint, stops},
};
pub use daily::{DAILY_RIVALS, daily_seed};
pub use notes::{Notes, Seating};
pub use sitting::{Aids, Sitting, Upcoming};
pub use step::{Step, turn_starts};
pub use undo::UndoCost;
