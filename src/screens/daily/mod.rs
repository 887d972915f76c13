//! What the start page and the table tell of daily and shared deals. Their own screens are
//! in `deals`, which loads on use.

mod challenge;
mod ending;
mod goal;
mod par;
mod today;

pub(crate) use challenge::{challenge_friends, take_challenge};
pub(crate) use ending::{share_result, standing};
pub(crate) use goal::goal;
pub(crate) use par::{against_par, par};
pub(crate) use today::{DealState, deal_state, play, play_today, streak, today};
