//! Today's deal of each game, and today's puzzle.

use cairn_games::GameId;
use cairn_journal::Date;
use leptos::prelude::*;

use super::link;
use crate::kit::{Art, Icon};
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::daily::{self, DealState};
use crate::screens::library::game_title;
use crate::screens::naming::Naming;

pub(super) fn today(games: [GameId; 2], naming: Naming) -> AnyView {
    let date = daily::today();
    let calendar = move || {
        date.track();
        let (icon, label) = match daily::streak() {
            0 => ("calendar", t!("home-calendar")),
            days => ("flame", t!("daily-streak", days = days)),
        };
        link(Route::Daily(String::new()), icon, label, "button quiet")
    };
    view! {
        <section class="home-today" aria-label=t!("home-today")>
            <div class="home-heading">
                <h2>{t!("home-today")}</h2>
                {calendar}
                {link(Route::Puzzles, "hint", t!("puzzles-title"), "button quiet")}
            </div>
            <div class="home-tiles">{games.map(|game| deal(game, date, naming))} {puzzle(games[0], date)}</div>
        </section>
    }
    .into_any()
}

fn deal(game: GameId, date: Memo<Date>, naming: Naming) -> AnyView {
    let play = daily::play_today(game, naming);
    let state = Memo::new(move |_| match daily::deal_state(game, date.get()) {
        DealState::Fresh => (false, t!("daily-play")),
        DealState::Begun => (false, t!("home-deal-begun")),
        DealState::Uncounted => (true, t!("home-deal-over")),
        DealState::Ended { points: None, .. } => (true, t!("home-deal-resigned")),
        DealState::Ended { points: Some(points), par: None, .. } => {
            (true, t!("home-deal-points", points = points))
        }
        DealState::Ended { points: Some(points), par: Some(par), .. } => {
            (true, t!("home-deal-par", points = points, par = par))
        }
    });
    let tile = move || {
        let (is_done, text) = state.get();
        let face = face(game.name(), game_title(game), text, is_done);
        match is_done {
            true => view! { <a class="card home-tile" href=Route::Daily(String::new()).href()>{face}</a> }.into_any(),
            false => view! { <button type="button" class="card home-tile" on:click=move |_| play.run(())>{face}</button> }.into_any(),
        }
    };
    tile.into_any()
}

fn puzzle(game: GameId, date: Memo<Date>) -> AnyView {
    let solved = Memo::new(move |_| journal().daily_puzzle(game, date.get()));
    let face = move || {
        let text = match solved.get() {
            None => game_title(game),
            Some(true) => t!("home-puzzle-solved"),
            Some(false) => t!("home-puzzle-tried"),
        };
        face("puzzle", t!("home-puzzle"), text, solved.get().is_some())
    };
    let route = Route::Puzzle(format!("{}/daily", game.name()));
    view! { <a class="card home-tile" href=route.href()>{face}</a> }.into_any()
}

fn face(sign: &str, title: String, text: String, is_done: bool) -> AnyView {
    view! {
        <Art id=format!("covers.svg#{sign}-sign") class="home-sign" />
        <span><b>{title}</b> " " <small>{text}</small></span>
        {is_done.then(|| view! { <Icon name="check" /> })}
    }
    .into_any()
}
