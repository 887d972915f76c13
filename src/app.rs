//! Shows the screen that the address names.

use leptos::ev::hashchange;
use leptos::prelude::*;

use crate::kit::{Banner, Button, Notices, TapGuard};
use crate::platform::route::Route;
use crate::platform::settings::{self, change_settings, setting};
use crate::platform::words::{language_trouble, t, use_language};
use crate::platform::{boot, storage};
use crate::screens::home::Home;
use crate::screens::{self, later, loading};

#[component]
pub(crate) fn App() -> impl IntoView {
    settings::apply_to_page();
    let name = untrack(|| setting(|settings| settings.name.clone()));
    storage::change_library(|library| library.suggest_name(&name));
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
    screens::live::look_after_tables(route);
    leptos::task::spawn_local(loading::load());
    Effect::new(move || {
        if let Some(Ok(later)) = later::loaded() {
            (later.look_through_library)(&route.get());
        }
    });
    // `None` while the screen's code is still on its way.
    let place = Memo::new(move |_| {
        let (route, language) = (route.get(), language.get());
        let is_there = matches!(later::loaded(), Some(Ok(_)));
        (is_there || (route == Route::Home && !later::is_wanted())).then_some((route, language))
    });
    Effect::new(move || match (place.get(), later::loaded()) {
        (None, Some(Err(error))) => boot::show_incomplete(&error),
        (place, _) => boot::show_splash(place.is_none()),
    });
    let screen = move |(route, _)| match untrack(later::loaded) {
        Some(Ok(later)) => (later.screen)(route),
        _ => view! { <Home /> }.into_any(),
    };
    let has_update = boot::update_on_offer();
    let update_banner = move || {
        language.get();
        has_update.get().then(|| {
            view! {
                <Banner text=t!("offline-update")>
                    <Button label=t!("offline-update-apply") on_press=boot::apply_update />
                </Banner>
            }
        })
    };
    view! {
        {update_banner}
        {screens::turn_banner(route)}
        {move || screens::unstored_banner(route.get(), language.get())}
        {|| language_trouble().map(|text| view! { <Banner text closable=true /> })}
        // Keyed, so that no element or listener of one screen is reused for the next.
        <For each=move || place.get() key=Clone::clone children=screen />
        <Notices />
        <TapGuard />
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
