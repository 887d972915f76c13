//! The list of saved games, and the ways into it.

mod bin;
mod card;
mod continuing;
mod intake;
mod keeping;
mod page;
mod row;
mod unopened;

pub(crate) use card::{game_title, tag};
pub(crate) use continuing::Continue;
pub(crate) use keeping::{KeepingNotice, KeepingSettings};
pub(crate) use page::LibraryPage;
pub(crate) use unopened::{DeadEnd, UnopenedPage};
