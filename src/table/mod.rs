//! The frame around any game's table: the top bar, the dock, hints, the log and the sheets.

mod announcements;
mod bar;
mod curtain;
mod dock;
mod frame;
mod hint;
mod history;
mod log;
mod menu;
mod panel;
mod review;
mod state;
mod top_bar;
mod undo;

pub(crate) use frame::frame;
pub(crate) use log::log;
pub(crate) use state::{Entry, Offers};
