//! The start page. It leads with what this person would do next.

mod welcome;

use cairn_core::Game;
use cairn_games::{GameId, Moai, with_game};
use leptos::prelude::*;

use crate::kit::{Art, Button, Icon};
use crate::platform::route::Route;
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::daily::daily_button;
use crate::screens::library::Continue;
use crate::screens::naming::{Naming, has_name};
use crate::screens::new_game::start_quick_game;
use crate::screens::rival::{next_rival, offered_rung};
use crate::session::TableGame;

#[component]
pub(crate) fn Home() -> impl IntoView {
    document().set_title("Cairn");
    let naming = Naming::default();
    let is_newcomer =
        Memo::new(|_| !has_name() && with_library(|library| library.list().is_empty()));
    view! {
        <main class="page home">
            <div class="home-head">
                <Art id="covers.svg#cairn" class="home-logo" />
                <div>
                    <h1>"Cairn"</h1>
                    <p class="muted">{t!("home-tagline")}</p>
                </div>
                <nav aria-label=t!("menu")>
                    {link(Route::Library, "library", t!("home-library"), "button quiet")}
                    {link(Route::Stats, "stats", t!("home-stats"), "button quiet")}
                    {link(Route::Settings, "settings", t!("settings-title"), "button quiet")}
                </nav>
            </div>
            <Continue />
            {move || is_newcomer.get().then(welcome::welcome)}
            <div class="home-games">
                {GameId::ALL.map(|game| with_game!(game, G => game_card::<G>(naming))).collect_view()}
            </div>
            <p class="home-credit muted">{t!("home-credit")}</p>
            {naming.question()}
        </main>
    }
}

fn game_card<G: TableGame>(naming: Naming) -> AnyView {
    let name = || G::NAME.to_owned();
    let title = t!(format!("game-{}", G::NAME));
    let level = offered_rung(GameId::of::<G>()).character();
    let label = title.clone();
    view! {
        <section class="card home-game" aria-label=label>
            <Art id=format!("covers.svg#{}", G::NAME) class="cover" />
            <h2>{title}</h2>
            <p class="muted">{t!(format!("game-{}-blurb", G::NAME))}</p>
            {(G::NAME == Moai::NAME).then(|| view! { <p class="muted home-note">{t!("game-moai-note")}</p> })}
            {next_rival(GameId::of::<G>())}
            <div class="home-actions">
                <Button
                    icon="play"
                    class="primary"
                    label=t!("home-quick-game", level = level)
                    on_press={naming.before(start_quick_game::<G>)}
                />
                {link(Route::Live(name()), "link", t!("home-friends"), "button home-friends")}
                {link(Route::New(name()), "person", t!("new-game"), "button")}
                {daily_button::<G>(naming)}
                {link(Route::Learn(name()), "learn", t!("home-learn"), "button")}
                {link(Route::Rules(name()), "rules", t!("rules"), "button")}
            </div>
        </section>
    }
    .into_any()
}

fn link(route: Route, icon: &'static str, label: String, class: &'static str) -> AnyView {
    view! { <a class=class href=route.href()><Icon name=icon /> {label}</a> }.into_any()
}
