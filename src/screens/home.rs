//! The start page. It leads with what this person would do next.

use cairn_core::{Game, Rung};
use cairn_games::{GameId, Moai, with_game};
use leptos::prelude::*;

use crate::kit::{Art, Button, Icon, rival_card};
use crate::platform::route::Route;
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::daily::daily_button;
use crate::screens::later::when_loaded;
use crate::screens::library::{Continue, game_title};
use crate::screens::naming::{Naming, has_name};
use crate::screens::rival::offer;
use crate::session::TableGame;

#[component]
pub(crate) fn Home() -> impl IntoView {
    document().set_title("Cairn");
    let naming = Naming::default();
    let card = move |game: GameId| {
        let rung = Memo::new(move |_| offer(game));
        move || {
            let rung = rung.get();
            untrack(|| with_game!(game, G => game_card::<G>(rung, naming)))
        }
    };
    let is_newcomer =
        Memo::new(|_| !has_name() && with_library(|library| library.list().is_empty()));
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
                    {link(Route::Settings, "settings", t!("settings-title"), "button quiet")}
                </nav>
            </div>
            <Continue />
            {move || if is_newcomer.get() { welcome() } else { puzzles() }}
            <div class="home-games">
                {latest_first().map(card).collect_view()}
            </div>
            <p class="home-credit muted">{t!("home-credit")}</p>
            {naming.question()}
        </main>
    }
}

fn welcome() -> AnyView {
    let tutorial = |game: GameId| {
        let label = t!("home-learn-game", game = game_title(game));
        link(Route::Learn(game.name().to_owned()), "learn", label, "button primary")
    };
    view! {
        <section class="card home-welcome" aria-label=t!("home-welcome")>
            <div>
                <h2>{t!("home-welcome")}</h2>
                <p>{t!("home-welcome-text")}</p>
            </div>
            {GameId::ALL.map(tutorial).collect_view()}
        </section>
    }
    .into_any()
}

fn puzzles() -> AnyView {
    view! {
        <div class="home-puzzles">
            {link(Route::Puzzle("daily".to_owned()), "hint", t!("puzzle-daily"), "button")}
            {link(Route::Puzzles, "trophy", t!("puzzles-title"), "button")}
        </div>
    }
    .into_any()
}

/// The game that was played last comes first, which on a phone is the one in sight.
fn latest_first() -> [GameId; 2] {
    let latest = untrack(|| with_library(|library| library.summaries(library.list()).next()));
    let mut games = GameId::ALL;
    games.sort_by_key(|&game| latest.as_ref().is_none_or(|latest| latest.game != game));
    games
}

fn game_card<G: TableGame>(rung: Rung, naming: Naming) -> AnyView {
    let name = || G::NAME.to_owned();
    let title = t!(format!("game-{}", G::NAME));
    let level = rung.character();
    let label = title.clone();
    view! {
        <section class="card home-game" aria-label=label>
            <Art id=format!("covers.svg#{}", G::NAME) class="cover" />
            <h2>{title}</h2>
            <p class="muted home-blurb">{t!(format!("game-{}-blurb", G::NAME))}</p>
            {(G::NAME == Moai::NAME).then(|| view! { <p class="muted home-note">{t!("game-moai-note")}</p> })}
            {rival_card(rung, GameId::of::<G>(), Some(t!("ladder-next-rival", name = level)))}
            <div class="home-actions">
                <Button
                    icon="play"
                    class="primary"
                    label=t!("home-quick-game", level = level)
                    on_press={naming.before(|| when_loaded(|later| (later.start_quick_game)(GameId::of::<G>())))}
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
