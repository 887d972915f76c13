//! The screens. All but the start page come [later](later).

mod daily;
mod deals;
pub(crate) mod home;
mod journey;
pub(crate) mod later;
mod learning;
mod library;
pub(crate) mod live;
pub(crate) mod loading;
mod naming;
mod new_game;
mod news;
mod on_use;
mod open_link;
mod playing;
mod review;
mod rival;
mod settings;
mod setup;
mod share;
mod stats;
mod studying;
mod telling;

use cairn_games::GameId;
use leptos::prelude::*;

use self::home::Home;
use self::library::LibraryPage;
pub(crate) use self::library::{turn_banner, unstored_banner};
use self::open_link::open_link;
use self::playing::SavedGame;
use self::settings::SettingsPage;
use self::stats::StatsPage;
use crate::platform::route::Route;

fn screen(route: Route) -> AnyView {
    let home = || view! { <Home /> }.into_any();
    let of_game =
        |name: &str, page: fn(GameId) -> AnyView| GameId::from_name(name).map_or_else(home, page);
    match route {
        Route::Home => home(),
        Route::New(ref name) if GameId::from_name(name).is_none() => home(),
        Route::New(_) | Route::Box(_) => on_use::setup(route),
        Route::Rules(name) => of_game(&name, learning::rules_page),
        Route::Learn(name) => of_game(&name, learning::tutorial_page),
        Route::Game(key) => view! { <SavedGame key /> }.into_any(),
        Route::Analysis(name) => studying::analysis_page(&name)
            .unwrap_or_else(|| open_link(&format!("/analysis/{name}"))),
        Route::Puzzles => studying::puzzles_page(),
        Route::Puzzle(name) => {
            studying::puzzle_page(&name).unwrap_or_else(|| open_link(&format!("/puzzle/{name}")))
        }
        Route::Guide(name) => of_game(&name, studying::guide_page),
        Route::Daily(_) => on_use::deals(route),
        Route::Journey(_) | Route::Achievements => journey::screen(route),
        Route::Witness(id) => journey::witness_screen(&id, playing::watch).unwrap_or_else(home),
        Route::Library => view! { <LibraryPage /> }.into_any(),
        Route::Stats => view! { <StatsPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Live(_) => live::screen(route),
        Route::Link(fragment) => open_link(&fragment),
    }
}
