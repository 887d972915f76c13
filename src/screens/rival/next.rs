//! Whom to play next.

use cairn_core::Header;
use cairn_games::GameId;
use cairn_ladder::{Career, Rung};
use cairn_session::Holding;
use leptos::prelude::*;

use super::{career, offer};
use crate::kit::portrait;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::new_game::start_against;
use crate::session::{Session, TableGame};

/// After a lone person's game against rungs: the next, at a table of the same size and options.
pub(crate) fn next_game_button<G: TableGame>(session: Session<G>) -> Option<AnyView> {
    let Header { players, options, .. } = session.header.get_untracked();
    let people = Holding::Everyone.seats(&session.header.read_untracked());
    let is_here = |seat| untrack(|| session.local_notes()).holding.holds(seat);
    if !matches!(people[..], [seat] if is_here(seat))
        || players.iter().all(|player| Rung::of(player).is_none())
    {
        return None;
    }
    // The game is saved, and so rated, just after this is first drawn.
    let career = Memo::new(|_| career(GameId::of::<G>()));
    let (rivals, table) = (players.len() - 1, Route::current());
    let button = move || {
        let (rung, news) = career.with(|career| (offer(career), news(career, &table)));
        let play = move |_| start_against::<G>(rung, rivals, options);
        view! {
            <button type="button" class="button primary next-game" on:click=play>
                {portrait(rung)}
                <span>{t!("ladder-next", name = rung.character())} " " <small>{news}</small></span>
            </button>
        }
    };
    Some(button.into_any())
}

/// What the game on `table` did to the rating.
fn news(career: &Career, table: &Route) -> String {
    match career.games.iter().find(|game| Route::Game(game.key.to_string()) == *table) {
        Some(game) => {
            let change = format!("{:+}", game.after - game.before).replace('-', "−");
            t!("ladder-change", rating = game.after.to_string(), change = change)
        }
        None => t!("ladder-unrated"),
    }
}
