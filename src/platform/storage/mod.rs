//! The library of saved games, in this browser's `localStorage`.

mod browser;
pub(crate) mod lasting;

use std::cell::Cell;
use std::time::Duration;

use cairn_library::{Key, Library, State, StoreError};
use leptos::ev::{beforeunload, pagehide};
use leptos::prelude::*;

use super::lifecycle::on_other_tab;
use browser::Browser;
pub(crate) use browser::has_storage;

const RETRY_AFTER: Duration = Duration::from_secs(3);

thread_local! {
    static LIBRARY: Library<Browser> = {
        listen();
        Library::new(Browser)
    };
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static CHANGED_ELSEWHERE: ArcTrigger = ArcTrigger::new();
    static WILL_RETRY: Cell<bool> = const { Cell::new(false) };
}

/// Reads the library, and tracks it.
pub(crate) fn with_library<T>(read: impl FnOnce(&Library<Browser>) -> T) -> T {
    CHANGED.with(Track::track);
    CHANGED_ELSEWHERE.with(Track::track);
    LIBRARY.with(read)
}

pub(crate) fn change_library<T>(change: impl FnOnce(&Library<Browser>) -> T) -> T {
    let outcome = LIBRARY.with(change);
    CHANGED.with(Notify::notify);
    // Room that this page's own origin frees is announced by no event.
    let lacks_room =
        LIBRARY.with(Library::unsaved).iter().any(|(_, cause)| *cause == StoreError::Full);
    if lacks_room && !WILL_RETRY.replace(true) {
        let retry_now = || {
            WILL_RETRY.set(false);
            retry();
        };
        set_timeout(retry_now, RETRY_AFTER);
    }
    outcome
}

fn retry() {
    if !LIBRARY.with(Library::unsaved).is_empty() {
        change_library(Library::retry);
    }
}

/// Reads the library without tracking it.
pub(crate) fn peek_library<T>(read: impl FnOnce(&Library<Browser>) -> T) -> T {
    LIBRARY.with(read)
}

/// Tracks only what other tabs do to the library.
pub(crate) fn track_other_tabs() {
    CHANGED_ELSEWHERE.with(Track::track);
}

fn listen() {
    on_other_tab(|| {
        retry();
        CHANGED_ELSEWHERE.with(Notify::notify);
    });
    // iOS never fires `beforeunload`.
    window_event_listener(pagehide, |_| retry());
    window_event_listener(beforeunload, |event| {
        retry();
        if !LIBRARY.with(Library::unsaved).is_empty() {
            event.prevent_default();
        }
    });
}

pub(crate) fn is_unfinished(key: &str) -> bool {
    let summary = LIBRARY.with(|library| library.entry(&Key::named(key))?.summary());
    summary.is_some_and(|summary| matches!(summary.state, State::Playing { .. }))
}
