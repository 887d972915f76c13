//! Every screen but the start page. In a release, whatever only these screens reach is a second
//! wasm file, which loads while the start page is already in use.

mod daily;
pub(crate) mod home;
mod learning;
mod library;
mod live;
mod naming;
mod new_game;
mod news;
mod open_link;
mod playing;
mod rival;
mod settings;
mod setup;
mod share;
mod stats;
mod studying;

use cairn_games::{GameId, with_game};
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use self::home::Home;
use self::library::LibraryPage;
use self::open_link::OpenLink;
use self::playing::SavedGame;
use self::settings::SettingsPage;
use self::stats::StatsPage;
use crate::platform::route::Route;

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
        Route::Rules(name) => of_game(&name, learning::rules_page),
        Route::Learn(name) => of_game(&name, learning::tutorial_page),
        Route::Game(key) => view! { <SavedGame key /> }.into_any(),
        Route::Analysis(name) => studying::analysis_page(&name),
        Route::Puzzles => studying::puzzles_page(),
        Route::Puzzle(name) => studying::puzzle_page(&name),
        Route::Guide(name) => of_game(&name, studying::guide_page),
        Route::Library => view! { <LibraryPage /> }.into_any(),
        Route::Stats => view! { <StatsPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Live(_) => live::screen(route),
        Route::Link(ref fragment) if live::is_invitation(fragment) => live::screen(route),
        Route::Link(fragment) => view! { <OpenLink fragment /> }.into_any(),
    }
}
