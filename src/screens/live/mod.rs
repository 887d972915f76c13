//! Games on several devices. In a release, all that only this reaches is a wasm file of its own,
//! which loads when a table is opened, or the device has one that needs looking after.

mod announcing;
mod arrival;
mod chip;
mod entrance;
mod game;
mod invite;
mod lobby;
mod news;
mod owner;
mod playing;
mod questions;
mod relay_list;
mod seats;
mod sheet;
mod table;
mod undoing;
mod waiting;

use cairn_library::Key;
use cairn_live::{Listing, Standing, Turn};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::boot;
use crate::platform::relays::{LiveState, list_tables, live_state};
use crate::platform::route::Route;
use crate::platform::storage::{peek_library, track_other_tabs, with_library};

#[derive(Clone, Copy)]
struct Part {
    screen: fn(Route) -> AnyView,
    take_in_storage: fn(),
    note_hint: fn(&Standing),
}

thread_local!(static PART: ArcRwSignal<Option<Part>> = ArcRwSignal::default());

#[cfg(split)]
#[leptos::wasm_split::wasm_split(live, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Result<Part, SplitLoaderError> {
    Ok(Part {
        screen: arrival::screen,
        take_in_storage: owner::take_in_storage,
        note_hint: owner::note_hint,
    })
}

#[cfg(not(split))]
async fn load() -> Result<Part, SplitLoaderError> {
    Ok(Part {
        screen: arrival::screen,
        take_in_storage: owner::take_in_storage,
        note_hint: owner::note_hint,
    })
}

async fn fetch_part() -> Result<(), SplitLoaderError> {
    let part = load().await?;
    PART.with(|known| known.maybe_update(|known| known.replace(part).is_none()));
    Ok(())
}

/// For the life of the page, whatever its screen.
pub(crate) fn look_after_tables(route: Memo<Route>) {
    peek_library(Listing::sweep);
    list_tables();
    Effect::new(move || {
        let part = PART.with(Get::get);
        // Without a table, a game on this device has no reason to look for one at every move.
        match part.is_some() || matches!(route.get(), Route::Home | Route::Library) {
            true => with_library(|_| ()),
            false => track_other_tabs(),
        }
        match (untrack(list_tables), part) {
            (_, Some(part)) => untrack(part.take_in_storage),
            // If it does not arrive, lists go on saying that they are checking.
            (true, None) => spawn_local(async { _ = fetch_part().await }),
            (false, None) => {}
        }
    });
}

/// Shows `advice` on the game in `save`. While that is being played at a live table, it counts as a
/// hint there, or `refusal` is shown if the host has turned hints off.
pub(super) fn as_hint(
    save: Key,
    advice: impl Fn() -> AnyView + Send + Sync + 'static,
    refusal: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let is_unfinished =
        peek_library(|library| library.summary(&save)).is_some_and(|game| !game.is_over());
    let state = Memo::new(move |_| live_state(&save).filter(|_| is_unfinished));
    // `None` until the table's owner has loaded.
    let is_allowed = Memo::new(move |_| match state.get() {
        Some(LiveState::Known(table)) => {
            Some(table.allows_hints || matches!(table.turn, Turn::Over { .. }))
        }
        Some(LiveState::Listed) => None,
        None => Some(true),
    });
    let show = move |is_allowed: bool| {
        if let (true, Some(LiveState::Known(table)), Some(part)) =
            (is_allowed, state.get(), PART.with(Get::get))
        {
            (part.note_hint)(&table);
        }
        if is_allowed { advice() } else { refusal() }
    };
    (move || is_allowed.get().map(|is_allowed| untrack(|| show(is_allowed)))).into_any()
}

pub(super) fn screen(route: Route) -> AnyView {
    spawn_local(async {
        if let Err(error) = fetch_part().await {
            boot::show_incomplete(&error.to_string());
        }
    });
    (move || PART.with(Get::get).map(|part| untrack(|| (part.screen)(route.clone())))).into_any()
}
