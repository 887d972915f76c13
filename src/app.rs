//! Shows the screen that the address names.

use cairn_games::{GameId, with_game};
use leptos::ev::hashchange;
use leptos::prelude::*;

use crate::home::Home;
use crate::library::LibraryPage;
use crate::route::Route;
use crate::settings::{self, SettingsPage, change_settings, setting};
use crate::share::OpenLink;
use crate::stats::StatsPage;
use crate::storage::{self, SavedGame};
use crate::text::{t, use_language};
use crate::ui::{Banner, Button, Notices};
use crate::{learn, offline, setup};

#[component]
pub(crate) fn App() -> impl IntoView {
    settings::apply_to_page();
    resume_open_game();
    let route = RwSignal::new(Route::current());
    window_event_listener(hashchange, move |_| route.set(Route::current()));
    let route = Memo::new(move |_| route.get());
    let language =
        Memo::new(|_| use_language(setting(|settings| settings.language.clone()).as_deref()));
    Effect::new(move || {
        let key = if let Route::Game(key) = route.get() { Some(key) } else { None };
        change_settings(|settings| settings.open_game = key);
    });
    // Keyed, so that no element or listener of one screen is reused for the next.
    let place = move || [(route.get(), language.get())];
    let has_update = offline::update_on_offer();
    let update_banner = move || {
        language.get();
        has_update.get().then(|| {
            view! {
                <Banner text=t!("offline-update")>
                    <Button label=t!("offline-update-apply") on_press=offline::apply_update />
                </Banner>
            }
        })
    };
    view! {
        {update_banner}
        <For each=place key=Clone::clone children=|(route, _)| screen(route) />
        <Notices />
    }
}

/// Opening the bare address returns to the game that was left on screen. Back then leads home.
fn resume_open_game() {
    let is_bare = window().location().hash().unwrap_or_default().is_empty();
    let key = untrack(|| setting(|settings| settings.open_game.clone()));
    if let Some(key) = key.filter(|key| is_bare && storage::is_unfinished(key)) {
        Route::Home.replace();
        let href = Route::Game(key).href();
        let _ = window().history().and_then(|history| {
            history.push_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&href))
        });
    }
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
