//! A game's puzzles, which are a file of their own, and how this device has done at them.

use cairn_games::GameId;
use cairn_study::{Progress, Puzzle, Puzzles};
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::platform::boot::own_file;
use crate::platform::dates::Day;
use crate::platform::js::call;
use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library};
use crate::platform::words::t;

const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

/// Draws `then` once the puzzles are there.
pub(super) fn with_puzzles(
    game: GameId,
    then: impl Fn(Puzzles) -> AnyView + Send + 'static,
) -> AnyView {
    let loaded = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        let puzzles = Puzzles::read(&fetch(game).await.unwrap_or_default());
        loaded.try_set(Some(puzzles));
    });
    let draw = move |puzzles: Puzzles| {
        match puzzles.all() {
        [] => view! { <p class="card" role="alert">{t!("puzzles-not-loaded")} " " <a href=Route::Home.href()>{t!("home-link")}</a></p> }.into_any(),
        _ => untrack(|| then(puzzles)),
    }
    };
    (move || loaded.get().map(&draw)).into_any()
}

async fn fetch(game: GameId) -> Option<String> {
    let address = own_file(&format!("puzzles/{}.txt", game.name()));
    let response = call(&window(), "fetch", &address.into()).await.ok()?;
    call(&response, "text", &JsValue::UNDEFINED).await.ok()?.as_string()
}

/// By this device's calendar.
pub(super) fn todays(puzzles: &Puzzles) -> Option<&Puzzle> {
    puzzles.daily((Date::parse(&Day::today().to_string()) / MILLISECONDS_A_DAY) as u32)
}

/// `name` is a puzzle's id, a theme's, `daily`, or empty for the next puzzle.
pub(super) fn route(game: GameId, name: &str) -> Route {
    Route::Puzzle(format!("{}/{name}", game.name()).trim_end_matches('/').to_owned())
}

/// Each puzzle's tries are kept under a name of their own, so that backups merge: the time of the
/// first, whether that solved it, and the time of the last if there were more.
fn kept_name(game: GameId, id: &str) -> String {
    format!("puzzle.{}.{id}", game.name())
}

pub(super) fn progress(game: GameId, puzzles: &Puzzles) -> Progress {
    let prefix = kept_name(game, "");
    let mut tries = Vec::new();
    for (name, text) in peek_library(|library| library.kept_under(&prefix)) {
        let (puzzle, is_solved) = (puzzles.find(&name[prefix.len()..]), text.contains("solved"));
        let times = text.split(' ').filter_map(|word| word.parse::<u64>().ok());
        tries.extend(times.filter_map(|time| Some((time, puzzle?, is_solved))));
    }
    tries.sort_by_key(|&(time, ..)| time);
    let mut progress = Progress::default();
    tries.into_iter().for_each(|(_, puzzle, is_solved)| progress.note(puzzle, is_solved));
    progress
}

pub(super) fn note_try(game: GameId, puzzle: &Puzzle, is_solved: bool) {
    let (name, now) = (kept_name(game, &puzzle.id), Date::now() as u64);
    change_library(|library| {
        let text = match library.kept(&name) {
            Some(before) => {
                format!("{} {now}", before.split(' ').take(2).collect::<Vec<_>>().join(" "))
            }
            None => format!("{now} {}", if is_solved { "solved" } else { "missed" }),
        };
        library.keep(&name, &text);
    });
}
