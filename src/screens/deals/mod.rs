//! The calendar of daily deals, and the page of a deal that friends share. In a release, all that
//! only these screens reach is in the wasm file that loads on use.

mod audit;
mod calendar;
mod day;
mod gallery;
mod list;
mod month;
mod page;
mod results;
mod sending;

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::later::{Screens, on_use};
use crate::platform::route::Route;

thread_local!(static PART: ArcRwSignal<Option<Screens>> = ArcRwSignal::default());

fn screens(route: Route) -> AnyView {
    match route {
        Route::Daily(date) => calendar::page(&date),
        route => page::linked(&route.href()),
    }
}

#[cfg(split)]
#[leptos::wasm_split::wasm_split(on_use, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Result<Screens, SplitLoaderError> {
    Ok(screens)
}

#[cfg(not(split))]
async fn load() -> Result<Screens, SplitLoaderError> {
    Ok(screens)
}

/// The calendar, or the link of a deal.
pub(super) fn screen(route: Route) -> AnyView {
    on_use(PART.with(Clone::clone), load(), route)
}
