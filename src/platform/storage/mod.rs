//! The library of saved games, in this browser's `localStorage`.

mod browser;

use cairn_core::{Game, Record};
use cairn_library::{Key, Library, State, Summary};
use cairn_session::Notes;
use leptos::ev::{beforeunload, pageshow, storage};
use leptos::prelude::*;

use browser::Browser;
pub(crate) use browser::has_storage;

thread_local! {
    static LIBRARY: Library<Browser> = {
        listen();
        Library::new(Browser)
    };
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static CHANGED_ELSEWHERE: ArcTrigger = ArcTrigger::new();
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
    outcome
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
    let changed = || CHANGED_ELSEWHERE.with(Notify::notify);
    window_event_listener(storage, move |_| changed());
    // A page that was frozen, or kept for the Back button, has missed its storage events.
    window_event_listener(pageshow, move |_| changed());
    window_event_listener_untyped("visibilitychange", move |_| changed());
    window_event_listener(beforeunload, |event| {
        change_library(Library::retry);
        if !LIBRARY.with(Library::unsaved).is_empty() {
            event.prevent_default();
        }
    });
}

/// Saves a new game, in memory if storage fails, and gives its key.
pub(crate) fn create<G: Game>(record: &Record<G>, notes: Notes, daily: Option<String>) -> String {
    change_library(|library| library.create(record, notes, daily)).to_string()
}

pub(crate) fn is_unfinished(key: &str) -> bool {
    let summary = LIBRARY.with(|library| library.entry(&Key::named(key))?.summary());
    summary.is_some_and(|summary| matches!(summary.state, State::Playing { .. }))
}

pub(crate) struct DailyGame {
    pub(crate) key: String,
    /// `None` until the game is over.
    pub(crate) result: Option<DailyResult>,
}

/// Of the first seat, which is the person's.
#[derive(Clone, PartialEq)]
pub(crate) struct DailyResult {
    pub(crate) points: i32,
    pub(crate) place: usize,
    pub(crate) players: usize,
    pub(crate) assisted: bool,
}

/// The save of the daily deal of `date`, for the game with that name.
pub(crate) fn daily_game(game: &str, date: &str) -> Option<DailyGame> {
    let games = LIBRARY.with(|library| library.daily_games(date));
    let summary = games.into_iter().find(|summary| summary.game.name() == game)?;
    Some(DailyGame { key: summary.key.to_string(), result: daily_result(&summary) })
}

/// The date and result of the save with `key`, if that is a finished daily deal. Tracks the library.
pub(crate) fn finished_daily(key: &str) -> Option<(String, DailyResult)> {
    let summary = with_library(|library| library.entry(&Key::named(key))?.summary())?;
    Some((summary.daily.clone()?, daily_result(&summary)?))
}

fn daily_result(summary: &Summary) -> Option<DailyResult> {
    let (points, place) = summary.state.result_of(cairn_core::Seat::FIRST)?;
    let (players, assisted) = (summary.header.players.len(), summary.notes.assisted);
    Some(DailyResult { points, place, players, assisted })
}
