//! What lists know of live tables: at first only that they exist, and then what their owner says.

use cairn_library::Key;
use cairn_live::{Listing, Standing};
use leptos::prelude::*;

use crate::platform::renew;
use crate::platform::storage::peek_library;

thread_local! {
    static LISTINGS: ArcRwSignal<Vec<Listing>> = ArcRwSignal::default();
    static STANDINGS: ArcRwSignal<Vec<Standing>> = ArcRwSignal::default();
}

#[derive(Clone, PartialEq)]
pub(crate) enum LiveState {
    /// Its owner has not spoken of it: that is still loading, or the game ended long ago.
    Listed,
    Known(Standing),
}

/// Reads which tables there are. Returns whether any needs its owner.
pub(crate) fn list_tables() -> bool {
    peek_library(|library| {
        let listings = Listing::all(library);
        let need_tending = Listing::need_tending(&listings, library);
        LISTINGS.with(|known| renew(known, listings));
        need_tending
    })
}

pub(crate) fn set_standings(standings: Vec<Standing>) {
    STANDINGS.with(|known| renew(known, standings));
}

pub(crate) fn standings() -> Vec<Standing> {
    STANDINGS.with(Get::get)
}

/// `None` for a save that is played at no table.
pub(crate) fn live_state(save: &Key) -> Option<LiveState> {
    let is_its = |key: &Option<Key>| key.as_ref() == Some(save);
    let standing =
        STANDINGS.with(|all| all.read().iter().find(|table| is_its(&table.save)).cloned());
    standing.map(LiveState::Known).or_else(|| {
        LISTINGS
            .with(|all| all.read().iter().any(|table| is_its(&table.save)))
            .then_some(LiveState::Listed)
    })
}

pub(crate) fn is_live(save: &Key) -> bool {
    live_state(save).is_some()
}
