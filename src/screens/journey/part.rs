//! The entrances to the code that loads on use.

use cairn_games::{AnyRecord, GameId, with_game};
use cairn_journey::Challenge;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::trying::Attempt;
use super::{achievements, goal, map, outcome, sweep, trying};
use crate::platform::route::Route;
use crate::screens::later::drawn_from;

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) screen: fn(Route) -> AnyView,
    pub(super) goal: fn(Attempt) -> AnyView,
    pub(super) outcome: fn(Option<Attempt>) -> AnyView,
    pub(super) try_again: fn(&'static Challenge),
    pub(super) witness: fn(&Challenge) -> Option<AnyRecord>,
    pub(super) sweep: fn(),
}

thread_local!(static PART: ArcRwSignal<Option<Part>> = ArcRwSignal::default());

fn entrances() -> Part {
    Part {
        screen,
        goal: goal::strip,
        outcome: outcome::rows,
        try_again: trying::try_again,
        witness: |it| with_game!(it.game, G => it.witness::<G>().map(Into::into)),
        sweep: sweep::sweep,
    }
}

fn screen(route: Route) -> AnyView {
    let Route::Journey(place) = route else { return achievements::page() };
    let (game, stop) = place.split_once('/').unwrap_or((&place, ""));
    map::page(GameId::from_name(game).unwrap_or(GameId::GlenMore), stop.parse().ok())
}

#[cfg(split)]
#[leptos::wasm_split::wasm_split(on_use, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Result<Part, SplitLoaderError> {
    Ok(entrances())
}

#[cfg(not(split))]
async fn load() -> Result<Part, SplitLoaderError> {
    Ok(entrances())
}

/// If the code does not come, nothing is done, and the next call asks again.
pub(super) fn with_part(then: impl FnOnce(Part) + 'static) {
    spawn_local(async {
        if let Ok(part) = load().await {
            then(part);
        }
    });
}

/// Empty until the code has come.
pub(super) fn from_part(draw: impl Fn(Part) -> AnyView + Send + 'static) -> AnyView {
    drawn_from(PART.with(Clone::clone), load(), Box::new(draw))
}
