//! The frame around any game's table: the top bar, the dock, hints, the log and the sheets.

mod announcements;
mod bar;
mod coach;
mod contrast;
mod curtain;
mod dock;
mod frame;
mod hint;
mod history;
mod log;
mod menu;
mod own_rules;
mod panel;
mod remarks;
mod resign;
mod sequel;
mod stake;
mod state;
mod top_bar;
mod undo;

pub(crate) use coach::ask_coach;
pub(crate) use contrast::contrast_table;
pub(crate) use frame::{bare_table, frame, upcoming_name};
pub(crate) use log::log;
pub(crate) use state::{Entry, Offers};
