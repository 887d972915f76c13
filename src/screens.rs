//! Every screen but the start page. In a release, whatever only these screens reach is a second
//! wasm file, which loads while the start page is already in use.

use cairn_games::{GameId, with_game};
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use crate::home::Home;
use crate::library::LibraryPage;
use crate::route::Route;
use crate::settings::SettingsPage;
use crate::share::OpenLink;
use crate::stats::StatsPage;
use crate::storage::SavedGame;
use crate::{learn, setup};

pub(crate) type Screens = fn(Route) -> AnyView;

#[cfg(split)]
#[leptos::wasm_split::wasm_split(screens, wasm_split_path = leptos::wasm_split, fallible)]
pub(crate) fn load() -> Result<Screens, SplitLoaderError> {
    Ok(screen)
}

#[cfg(not(split))]
pub(crate) async fn load() -> Result<Screens, SplitLoaderError> {
    Ok(screen)
}

fn screen(route: Route) -> AnyView {
    let home = || view! { <Home /> }.into_any();
    let of_game =
        |name: &str, page: fn(GameId) -> AnyView| GameId::from_name(name).map_or_else(home, page);
    match route {
        Route::Home => home(),
        Route::New(name) => of_game(&name, |game| with_game!(game, G => setup::setup::<G>())),
        Route::Rules(name) => of_game(&name, learn::rules_page),
        Route::Learn(name) => of_game(&name, learn::tutorial_page),
        Route::Game(key) => view! { <SavedGame key /> }.into_any(),
        Route::Library => view! { <LibraryPage /> }.into_any(),
        Route::Stats => view! { <StatsPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Link(fragment) => view! { <OpenLink fragment /> }.into_any(),
    }
}
