//! Setting a game up: its seats, its options, and a person's own sets of numbers. In a release, all
//! that only these screens reach is in the wasm file that loads on use.

mod form;
mod head_start;
mod my_box;
mod numbers;
mod options;
mod player_row;

use cairn_games::{GameId, with_game};
use leptos::prelude::*;

pub(crate) use head_start::{Entrant, head_start};
pub(crate) use numbers::remembered_options;
pub(crate) use options::{Draft as OptionsDraft, options, refusal};
pub(crate) use player_row::PlayerRow;

use crate::platform::route::Route;

/// New game, My box, or the link of a set.
pub(super) fn screen(route: Route) -> AnyView {
    match route {
        Route::New(name) => GameId::from_name(&name)
            .map(|game| with_game!(game, G => form::setup::<G>()))
            .into_any(),
        Route::Box(id) => my_box::page(&id),
        route => my_box::linked(&route.href()),
    }
}
