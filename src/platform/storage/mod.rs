//! The library of saved games and the journal, in this browser's `localStorage`.

mod browser;
pub(crate) mod lasting;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use cairn_journal::{Fact, Journal};
use cairn_library::{Key, Library, StoreError};
use leptos::ev::{beforeunload, pagehide};
use leptos::prelude::*;

use super::lifecycle::on_other_tab;
pub(crate) use browser::{Browser, has_storage};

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
    if refusals().contains(&StoreError::Full) && !WILL_RETRY.replace(true) {
        let retry_now = || {
            WILL_RETRY.set(false);
            retry();
        };
        set_timeout(retry_now, RETRY_AFTER);
    }
    outcome
}

/// Reads the journal, and tracks it.
pub(crate) fn journal() -> Rc<Journal> {
    with_library(Library::journal)
}

pub(crate) fn note(fact: Fact) {
    change_library(|library| library.note([fact]));
}

/// Why each thing that is only in memory is so.
fn refusals() -> Vec<StoreError> {
    LIBRARY.with(|library| {
        library.unsaved().into_iter().map(|(_, cause)| cause).chain(library.refusal()).collect()
    })
}

fn retry() {
    if !refusals().is_empty() {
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
        browser::forget_listing();
        LIBRARY.with(Library::look_again);
        retry();
        CHANGED_ELSEWHERE.with(Notify::notify);
    });
    // iOS never fires `beforeunload`.
    window_event_listener(pagehide, |_| retry());
    window_event_listener(beforeunload, |event| {
        retry();
        if !refusals().is_empty() {
            event.prevent_default();
        }
    });
}

pub(crate) fn is_unfinished(key: &str) -> bool {
    let summary = LIBRARY.with(|library| library.entry(&Key::named(key))?.summary());
    summary.is_some_and(|summary| !summary.is_over())
}
