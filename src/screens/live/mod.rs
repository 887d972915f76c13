//! A game on several devices. In a release, all that only this reaches is a wasm file of its own,
//! which loads when a table is started or joined.

mod arrival;
mod chip;
mod connection;
mod entrance;
mod game;
mod invite;
mod lobby;
mod mirror;
mod news;
mod seats;
mod sheet;

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::boot;
use crate::platform::route::Route;

type Screen = fn(Route) -> AnyView;

#[cfg(split)]
#[leptos::wasm_split::wasm_split(live, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Result<Screen, SplitLoaderError> {
    Ok(arrival::screen)
}

#[cfg(not(split))]
async fn load() -> Result<Screen, SplitLoaderError> {
    Ok(arrival::screen)
}

pub(super) fn is_invitation(fragment: &str) -> bool {
    !fragment.starts_with("cairn") && cairn_together::find_invitation(fragment).is_some()
}

pub(super) fn screen(route: Route) -> AnyView {
    let loaded = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        match load().await {
            Ok(screen) => drop(loaded.try_set(Some(screen))),
            Err(error) => boot::show_incomplete(&error.to_string()),
        }
    });
    (move || loaded.get().map(|screen: Screen| untrack(|| screen(route.clone())))).into_any()
}
