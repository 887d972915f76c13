//! The list of saved games, and the ways into it.

mod bin;
mod card;
mod claim;
mod continuing;
mod importing;
mod intake;
mod keeping;
mod page;
mod row;
mod unopened;
mod waiting;

pub(crate) use card::{deal_link, friend_name, game_title, tag};
pub(crate) use claim::ClaimSheet;
pub(crate) use continuing::Continue;
pub(crate) use intake::{intake, report};
pub(crate) use keeping::{KeepingNotice, KeepingSettings, unstored, unstored_banner};
pub(crate) use page::LibraryPage;
pub(crate) use unopened::{DeadEnd, UnopenedPage};
pub(crate) use waiting::{friends_at, turn_banner};
