//! The start page. It answers "what now?": the games that wait, the one that was left, the next step
//! and what is new today. All else is a tap away.

mod game_card;
mod next_step;
mod today;

use cairn_games::GameId;
use leptos::prelude::*;

use self::game_card::game_card;
use self::next_step::next_step;
use self::today::today;
use crate::kit::{Art, Icon};
use crate::platform::route::Route;
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::library::Continue;
use crate::screens::naming::{Naming, has_name};

#[component]
pub(crate) fn Home() -> impl IntoView {
    document().set_title("Cairn");
    let (naming, games) = (Naming::default(), latest_first());
    let is_newcomer =
        Memo::new(|_| !has_name() && with_library(|library| library.list().is_empty()));
    let cards = move || {
        let cards = games.map(|game| game_card(game, naming));
        view! { <div class="home-games">{cards}</div> }.into_any()
    };
    let rest = move || match is_newcomer.get() {
        true => untrack(|| (welcome(cards()), today(games, naming)).into_any()),
        false => untrack(cards),
    };
    let next = move || {
        (!is_newcomer.get()).then(|| untrack(|| (next_step(games[0]), today(games, naming))))
    };
    view! {
        <main class="page home" class:is-familiar=move || !is_newcomer.get()>
            <div class="home-head">
                <Art id="covers.svg#cairn" class="home-logo" />
                <div>
                    <h1>"Cairn"</h1>
                    <p class="muted">{t!("home-tagline")}</p>
                </div>
                <nav aria-label=t!("menu")>
                    {link(Route::Library, "library", t!("home-library"), "button quiet")}
                    {link(Route::Stats, "stats", t!("home-stats"), "button quiet")}
                    {link(Route::Achievements, "trophy", t!("achievements-title"), "button quiet")}
                    {link(Route::Settings, "settings", t!("settings-title"), "button quiet")}
                </nav>
            </div>
            <div class="home-body">
                <div class="home-now"><Continue>{next}</Continue></div>
                {rest}
            </div>
            <p class="home-credit muted">{t!("home-credit")}</p>
            {naming.question()}
        </main>
    }
}

fn welcome(cards: AnyView) -> AnyView {
    view! {
        <section class="home-welcome" aria-label=t!("home-welcome")>
            <p><b>{t!("home-welcome")}</b> " " {t!("home-welcome-text")}</p>
            {cards}
        </section>
    }
    .into_any()
}

/// The game that was played last comes first, and has the next step.
fn latest_first() -> [GameId; 2] {
    let latest = untrack(|| with_library(|library| library.summaries(library.list()).next()));
    let mut games = GameId::ALL;
    games.sort_by_key(|&game| latest.as_ref().is_none_or(|latest| latest.game != game));
    games
}

fn link(route: Route, icon: &'static str, label: String, class: &'static str) -> AnyView {
    let title = label.clone();
    view! { <a class=class href=route.href() title=title><Icon name=icon /> <span>{label}</span></a> }.into_any()
}
