//! Looks through the library's finished games, one between any two tasks of the page.

use std::cell::Cell;
use std::time::Duration;

use cairn_library::Library;
use cairn_progress::Backlog;
use leptos::prelude::*;

use crate::platform::route::Route;
use crate::platform::storage::{Browser, change_library, peek_library};

const PAUSE: Duration = Duration::from_millis(15);
const REMEMBERS_EVERY: u32 = 25;

thread_local!(static LATEST: Cell<u32> = const { Cell::new(0) });

/// It takes over from one that is under way.
pub(super) fn sweep() {
    LATEST.set(LATEST.get() + 1);
    go_on(peek_library(Backlog::of), LATEST.get(), Route::current(), 0);
}

fn go_on(mut backlog: Backlog, number: u32, begun_at: Route, done: u32) {
    let now = Route::current();
    let is_in_the_way = now != begun_at && matches!(now, Route::Game(_) | Route::Live(_));
    if number != LATEST.get() || is_in_the_way {
        return;
    }
    if !noting(|library| backlog.examine_next(library)) {
        return;
    }
    if backlog.is_empty() || done.is_multiple_of(REMEMBERS_EVERY) {
        peek_library(|library| backlog.remember(library));
    }
    set_timeout(move || go_on(backlog, number, begun_at, done + 1), PAUSE);
}

/// The screens are drawn again only if `write` has added to the journal.
pub(super) fn noting(write: impl FnOnce(&Library<Browser>) -> bool) -> bool {
    let size = || peek_library(|library| library.journal().size());
    let (before, outcome) = (size(), peek_library(write));
    if size() != before {
        change_library(|_| ());
    }
    outcome
}
