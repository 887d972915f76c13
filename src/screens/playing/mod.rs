//! A saved game on its table, and what the frame offers there.

mod banners;
mod ending;
mod offers;
mod saved_game;
mod saving;
mod seats;
mod sending;
mod verdict;
mod watching;

pub(crate) use banners::banners;
pub(crate) use offers::offers;
pub(crate) use saved_game::SavedGame;
pub(crate) use watching::watch;
