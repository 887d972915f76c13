//! A game on several devices.

use leptos::prelude::*;

use crate::platform::route::Route;

pub(super) fn is_invitation(_fragment: &str) -> bool {
    false
}

pub(super) fn screen(_route: Route) -> AnyView {
    Route::Home.replace();
    ().into_any()
}
