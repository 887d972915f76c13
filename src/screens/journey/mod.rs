//! The journey and the achievements, as other screens meet them. In a release, all that is behind
//! [`part`] is a wasm file of its own, which loads on use.

mod achievements;
mod brief;
mod goal;
mod map;
mod outcome;
mod part;
mod stars;
mod stop;
mod sweep;
mod trying;

use std::time::Duration;

use cairn_core::Rung;
use cairn_games::{AnyRecord, GameId};
use cairn_journey::Challenge;
use cairn_library::Key;
use cairn_progress::{Backlog, Road, Step};
use leptos::prelude::*;

use self::part::{from_part, with_part};
use self::trying::Attempt;
use crate::kit::Icon;
use crate::platform::route::Route;
use crate::platform::storage::{journal, peek_library, with_library};
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// A screen is drawn, and a run of changes to the library is over, before old games are looked at.
const LOOKS_AFTER: Duration = Duration::from_millis(800);

#[derive(Clone, PartialEq)]
pub(crate) struct NextStep {
    pub(crate) rung: Rung,
    pub(crate) title: String,
    pub(crate) detail: String,
    /// The map, with that stop open.
    pub(crate) route: Route,
}

/// It tracks the journal.
pub(crate) fn next_step(game: GameId) -> NextStep {
    let Step { rival, challenge } = Road::of(&journal(), game).next;
    let (name, number) = (rival.character(), rival.number());
    let (title, detail) = match challenge {
        Some(it) => (say(&it.title()), t!("journey-next-challenge", number = number, name = name)),
        None => (t!("ladder-play", name = name), t!("journey-next-game", number = number)),
    };
    NextStep { rung: rival, title, detail, route: stop_route(game, rival) }
}

fn stop_route(game: GameId, rival: Rung) -> Route {
    Route::Journey(format!("{}/{}", game.name(), rival.number()))
}

/// A map, or the achievements.
pub(super) fn screen(route: Route) -> AnyView {
    from_part(move |part| (part.screen)(route.clone()))
}

/// The witness of the challenge `id`, on the `table` that is given for it.
pub(super) fn witness_screen(
    id: &str,
    table: fn(&'static Challenge, AnyRecord) -> AnyView,
) -> Option<AnyView> {
    let challenge = Challenge::find(id)?;
    Some(from_part(move |part| (part.witness)(challenge).map(|it| table(challenge, it)).into_any()))
}

/// For an effect: has the library's finished games looked through, unless a table is on screen.
pub(super) fn look_through_library(route: &Route) {
    if matches!(route, Route::Game(_) | Route::Live(_) | Route::Learn(_) | Route::Witness(_)) {
        return;
    }
    with_library(|_| ());
    let look = || {
        if !peek_library(Backlog::of).is_empty() {
            with_part(|part| (part.sweep)());
        }
    };
    if let Ok(timer) = set_timeout_with_handle(look, LOOKS_AFTER) {
        on_cleanup(move || timer.clear());
    }
}

/// The strip with the goal of a challenge. `None` for any other game.
pub(crate) fn goal<G: TableGame>(session: Session<G>) -> Option<AnyView> {
    let attempt = Attempt::at(session)?;
    // The strip has its room before its code has come, so that the table does not move.
    Some(view! { <div class="goal">{from_part(move |part| (part.goal)(attempt))}</div> }.into_any())
}

/// Rows for the final sheet: stars, a rival beaten for the first time, and new achievements.
pub(crate) fn progress<G: TableGame>(session: Session<G>) -> AnyView {
    let attempt = Attempt::at(session);
    from_part(move |part| (part.outcome)(attempt))
}

/// Again and Next, after a challenge.
pub(crate) fn buttons<G: TableGame>(session: Session<G>) -> Option<AnyView> {
    let challenge = trying::challenge_at(session)?;
    let again = move |_| with_part(move |part| (part.try_again)(challenge));
    let is_own = saved_key().is_some();
    // Until there is a star, the challenge itself is the step to take.
    let is_done = Memo::new(move |_| is_own && journal().stars(challenge.id) > Some(0));
    let class =
        move |leads_on| move || if is_done.get() == leads_on { "button primary" } else { "button" };
    let (again_label, onward_label) = match is_own {
        true => (t!("journey-again"), t!("journey-next")),
        false => (t!("journey-try"), t!("journey-map")),
    };
    let onward = move || match is_own {
        true => next_step(challenge.game).route.href(),
        false => stop_route(challenge.game, challenge.rival()).href(),
    };
    let buttons = view! {
        <button type="button" class=class(false) on:click=again><Icon name="rematch" /> {again_label}</button>
        <a class=class(true) href=onward>
            <Icon name="map" />
            <span class="journey-onward">{onward_label} " " <small>{move || is_own.then(|| next_step(challenge.game).title)}</small></span>
        </a>
    };
    Some(buttons.into_any())
}

/// The save of the game on screen. A witness has none.
fn saved_key() -> Option<Key> {
    match Route::current() {
        Route::Game(key) | Route::Live(key) => Some(Key::named(&key)),
        _ => None,
    }
}
