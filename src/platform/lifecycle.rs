//! When the page goes away, and when it may have missed what other tabs did.

use leptos::prelude::*;

/// Runs `then` as the calling component goes, and as the whole page does.
pub(crate) fn on_leaving(then: impl Fn() + Copy + Send + Sync + 'static) {
    let listener = window_event_listener_untyped("pagehide", move |_| then());
    on_cleanup(move || {
        listener.remove();
        then();
    });
}

/// For the life of the page, runs `then` whenever another tab may have changed the storage.
pub(super) fn on_other_tab(then: fn()) {
    // A page that was frozen, or kept for the Back button, has missed its storage events.
    for event in ["storage", "pageshow", "visibilitychange"] {
        window_event_listener_untyped(event, move |_| then());
    }
}
