//! The way from a finished game to the link that challenges friends, which is on its deal's page.

use std::cell::Cell;

use crate::platform::route::Route;

// Not in the address, which friends may be given.
thread_local!(static IS_ASKED: Cell<bool> = const { Cell::new(false) });

pub(crate) fn challenge_friends(deal_link: String) {
    IS_ASKED.set(true);
    Route::Link(deal_link).go();
}

/// Whether the page that is opening was reached by [`challenge_friends`]. It says so once.
pub(crate) fn take_challenge() -> bool {
    IS_ASKED.take()
}
