//! Opens a link of any kind from the address bar.

use cairn_core::{Link, Message};
use leptos::prelude::*;

use super::home::Home;
use super::library::DeadEnd;
use super::share::receive;
use super::{live, on_use, studying};
use crate::platform::route::Route;
use crate::platform::words::t;

pub(super) fn open_link(fragment: &str) -> AnyView {
    screen_of(fragment).unwrap_or_else(|cause| {
        let text = t!("share-link-refused", cause = cause);
        view! { <DeadEnd title=t!("share-link-refused-title") text /> }.into_any()
    })
}

fn screen_of(fragment: &str) -> Result<AnyView, Message> {
    let address = format!("#{fragment}");
    match Link::find(address.as_bytes())? {
        Some(link @ Link::Invitation(_)) => Ok(live::screen(Route::Link(link.to_string()))),
        Some(link @ Link::Set(_)) => Ok(on_use::setup(Route::Link(link.to_string()))),
        Some(link @ Link::Deal(_)) => Ok(on_use::deals(Route::Link(link.to_string()))),
        Some(Link::Position(game, place)) => studying::position_page(game, place),
        Some(Link::Puzzle { game, name }) => Ok(studying::puzzle_page(&format!("{game}/{name}"))
            .unwrap_or_else(studying::missing_puzzle)),
        None if fragment.starts_with("/analysis/") => Ok(studying::missing_game()),
        None if fragment.starts_with('/') => Ok(view! { <Home /> }.into_any()),
        Some(Link::Game(_)) | None => {
            receive(address.as_bytes())?.replace();
            Ok(().into_any())
        }
    }
}
