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

use crate::platform::route::Route;

/// The calendar, or the link of a deal.
pub(super) fn screen(route: Route) -> AnyView {
    match route {
        Route::Daily(date) => calendar::page(&date),
        route => page::linked(&route.href()),
    }
}
