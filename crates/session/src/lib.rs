//! A game being played on one device, for any [`cairn_core::Game`]: who acts next, who may see
//! what, undo and redo, and what the page asks of its worker.

mod advice;
mod daily;
mod friends;
mod notes;
mod review;
mod seats;
mod sitting;
mod step;
pub mod task;
mod undo;

#[doc(hidden)]
pub use self::{
    advice::advice_after,
    friends::Duties,
    notes::{Holding, LocalNotes, SeatSet},
    undo::UndoLoss,
};
pub use daily::{DAILY_RIVALS, daily_seed};
pub use notes::{Notes, Seating};
pub use sitting::{Aids, Sitting, Upcoming};
pub use step::{Step, turn_starts};
pub use undo::UndoCost;
