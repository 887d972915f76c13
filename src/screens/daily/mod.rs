//! What the start page and a finished game tell of daily and shared deals. Their own screens are
//! in `deals`, which loads on use.

mod ending;
mod par;
mod today;

pub(crate) use ending::{share_result, standing};
pub(crate) use par::{against_par, par};
pub(crate) use today::{DealState, deal_state, play, play_today, streak, today};
