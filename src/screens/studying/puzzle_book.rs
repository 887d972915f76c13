//! A game's puzzles, which are a file of their own, and how this device has done at them.

use cairn_coach::{Puzzle, Puzzles};
use cairn_games::GameId;
use cairn_journal::{Date, PuzzleProgress, RATED_AFTER};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::platform::boot::own_file;
use crate::platform::dates::today;
use crate::platform::js::call;
use crate::platform::route::Route;
use crate::platform::storage::{journal, note};
use crate::platform::words::t;

/// Draws `then` once the puzzles are there.
pub(super) fn with_puzzles(
    game: GameId,
    then: impl Fn(Puzzles) -> AnyView + Send + 'static,
) -> AnyView {
    let loaded = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        loaded.try_set(Some(load_puzzles(game).await));
    });
    let draw = move |puzzles: Puzzles| {
        match puzzles.all() {
        [] => view! { <p class="card" role="alert">{t!("puzzles-not-loaded")} " " <a href=Route::Home.href()>{t!("home-link")}</a></p> }.into_any(),
        _ => untrack(|| then(puzzles)),
    }
    };
    (move || loaded.get().map(&draw)).into_any()
}

pub(crate) async fn load_puzzles(game: GameId) -> Puzzles {
    Puzzles::read(&fetch(game).await.unwrap_or_default())
}

async fn fetch(game: GameId) -> Option<String> {
    let address = own_file(&format!("puzzles/{}.txt", game.name()));
    let response = call(&window(), "fetch", &address.into()).await.ok()?;
    call(&response, "text", &JsValue::UNDEFINED).await.ok()?.as_string()
}

/// By this device's calendar.
pub(super) fn todays(puzzles: &Puzzles) -> Option<&Puzzle> {
    of_day(puzzles, today())
}

pub(crate) fn of_day(puzzles: &Puzzles, date: Date) -> Option<&Puzzle> {
    puzzles.daily(date.days_since_1970())
}

/// `name` is a puzzle's id, a topic, `daily`, a date, or empty for the next puzzle.
pub(super) fn route(game: GameId, name: &str) -> Route {
    Route::Puzzle(format!("{}/{name}", game.name()).trim_end_matches('/').to_owned())
}

/// It tracks the journal.
pub(super) fn progress(game: GameId, puzzles: &Puzzles) -> PuzzleProgress {
    let rated = puzzles.all().iter().map(|puzzle| (puzzle.id.as_str(), Some(puzzle.rating)));
    journal().puzzle_progress(game, rated)
}

pub(super) fn note_try(game: GameId, puzzle: &Puzzle, is_solved: bool) {
    let fact = untrack(journal).try_at(game, &puzzle.id, is_solved);
    note(fact);
}

/// The rating, or how many more puzzles it takes to have one.
pub(super) fn standing(progress: &PuzzleProgress) -> String {
    match progress.rating() {
        Some(rating) => t!("puzzle-rating", rating = rating.value.to_string()),
        None => t!("puzzle-no-rating", left = RATED_AFTER - progress.rated),
    }
}
