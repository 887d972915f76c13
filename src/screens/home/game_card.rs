//! A game's cover with the quickest way to play it, and a sheet of all the other ways.

use cairn_games::{GameId, with_game};
use leptos::prelude::*;

use super::link;
use crate::kit::{Art, Button, Icon, Sheet, portrait};
use crate::platform::route::Route;
use crate::platform::storage::{journal, with_library};
use crate::platform::words::t;
use crate::screens::later::{Later, when_loaded};
use crate::screens::library::game_title;
use crate::screens::naming::Naming;
use crate::screens::rival::offer;

/// So that a long library of one game does not slow the page.
const SAVES_LOOKED_AT: usize = 12;

pub(super) fn game_card(game: GameId, naming: Naming) -> AnyView {
    let (name, is_open) = (game.name(), RwSignal::new(false));
    let start: fn(Later) =
        with_game!(game, G => |later| (later.start_quick_game)(GameId::of::<G>()));
    let play = naming.before(move || when_loaded(start));
    let rung = Memo::new(move |_| offer(game));
    let is_known = Memo::new(move |_| is_known(game));
    let learn = move || {
        (!is_known.get()).then(|| {
            let label = t!("home-learn-game", game = game_title(game));
            link(Route::Learn(name.into()), "learn", label, "button primary")
        })
    };
    view! {
        <section class="card home-game" class:is-known=is_known aria-label=game_title(game)>
            <Art id=format!("covers.svg#{name}") class="cover" />
            <h2>{game_title(game)}</h2>
            <p class="muted home-blurb">{t!(format!("game-{name}-blurb"))}</p>
            <div class="home-actions">
                {learn}
                <button type="button" class="button home-play" on:click=move |_| play()>
                    {move || portrait(rung.get())}
                    <span>
                        {t!("home-play")} " "
                        <small>{move || t!("home-rival", name = rung.get().character(), number = usize::from(rung.get().number()))}</small>
                    </span>
                </button>
                {link(Route::Journey(name.into()), "map", t!("home-journey"), "button quiet")}
                <Button icon="menu" class="quiet" label=t!("home-more") on_press=move || is_open.set(true) />
            </div>
            {move || is_open.get().then(|| other_ways(game, is_open))}
        </section>
    }
    .into_any()
}

/// Whether a game of it has been begun here. A challenge can be tried without knowing the rules.
fn is_known(game: GameId) -> bool {
    journal().has_results(game)
        || with_library(|library| {
            let mut latest = library.summaries(library.list()).take(SAVES_LOOKED_AT);
            latest.any(|save| save.game == game && !save.is_challenge)
        })
}

fn other_ways(game: GameId, is_open: RwSignal<bool>) -> AnyView {
    let name = || game.name().to_owned();
    let mut ways = vec![
        (Route::Live(name()), "link", t!("home-friends"), t!("home-friends-detail")),
        (Route::New(name()), "person", t!("new-game"), t!("home-new-detail")),
        (Route::Learn(name()), "learn", t!("home-learn"), t!("home-learn-detail")),
        (Route::Rules(name()), "rules", t!("rules"), t!("home-rules-detail")),
        (Route::Guide(name()), "hint", t!("guide-link"), t!("home-guide-detail")),
    ];
    if game == GameId::Moai {
        ways.push((Route::Box(String::new()), "edit", t!("home-box"), t!("home-box-detail")));
    }
    let way = |(route, icon, label, detail): (Route, _, String, String)| {
        view! {
            <a class="home-way" href=route.href()>
                <Icon name=icon />
                <span><b>{label}</b> " " <small>{detail}</small></span>
            </a>
        }
    };
    view! {
        <Sheet title=game_title(game) on_close=move || is_open.set(false)>
            <div class="home-ways">{ways.into_iter().map(way).collect_view()}</div>
        </Sheet>
    }
    .into_any()
}
