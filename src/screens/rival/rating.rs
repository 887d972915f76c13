//! The rating in the statistics: its figure, its graph and the ladder that it is measured against.

use cairn_games::{GameId, with_game};
use cairn_ladder::{Career, Rung};
use leptos::prelude::*;

use super::offer;
use crate::kit::{IconButton, rival_card};
use crate::platform::words::t;
use crate::screens::new_game::start_against;
use crate::session::default_options;

const WIDTH: i32 = 250;
const HEIGHT: i32 = 140;
/// The graph reaches this far beyond the ratings, and so to the rungs around them.
const MARGIN: i32 = 170;

pub(crate) fn rating_section(career: &Career) -> AnyView {
    let figure = match career.games.len() {
        0 => view! { <p>{t!("ladder-no-rating")}</p> }.into_any(),
        count => {
            let margin = (2 * career.deviation).to_string();
            let state = if career.is_provisional() { "provisional" } else { "settled" };
            view! {
                <p class="rating-figure">
                    <b>{career.rating.to_string()}</b>
                    <small>{t!("ladder-certainty", state = state, margin = margin, count = count)}</small>
                </p>
                {graph(career)}
            }
            .into_any()
        }
    };
    view! {
        <div class="rating">
            <h3>{t!("ladder-rating")}</h3>
            {figure}
            <small class="muted">{t!("ladder-scale")}</small>
            {ladder(career.game, offer(career))}
        </div>
    }
    .into_any()
}

/// The rating from game to game, across a line for each rung.
fn graph(career: &Career) -> AnyView {
    let history = career.history();
    let (low, high) = history.iter().fold((i32::MAX, 0), |(low, high), &rating| {
        (low.min(rating - MARGIN), high.max(rating + MARGIN))
    });
    let y = |rating: i32| HEIGHT * (high - rating) / (high - low);
    let x = |place: usize| WIDTH * place as i32 / career.games.len() as i32;
    let points: String = history
        .iter()
        .enumerate()
        .map(|(place, &rating)| format!("{},{} ", x(place), y(rating)))
        .collect();
    let rungs = Rung::all().map(|rung| (rung, rung.rating(career.game)));
    let line = |(rung, rating): (Rung, i32)| {
        let y = y(rating);
        view! {
            <path d=format!("M0 {y}H{WIDTH}") />
            <text class="rating-axis" x="-5" y={y + 3}>{rating}</text>
            <text x={WIDTH + 8} y={y + 3}>{rung.character()}</text>
        }
    };
    let label =
        t!("ladder-graph", first = history[0].to_string(), last = career.rating.to_string());
    view! {
        <svg class="rating-graph" viewBox="-32 -8 330 156" role="img" aria-label=label>
            {rungs.filter(|(_, rating)| (low..=high).contains(rating)).map(line).collect_view()}
            <polyline points=points />
            <circle cx=WIDTH cy=y(career.rating) r="3.5" />
        </svg>
    }
    .into_any()
}

fn ladder(game: GameId, offered: Rung) -> AnyView {
    let row = move |rung: Rung| {
        let name = rung.character();
        let heading =
            if rung == offered { t!("ladder-next-rival", name = name) } else { name.to_owned() };
        let play =
            move || with_game!(game, G => start_against::<G>(rung, 1, default_options::<G>()));
        view! {
            <li aria-current=(rung == offered).then_some("true")>
                {rival_card(rung, game, Some(heading))}
                <IconButton icon="play" label=t!("ladder-play", name = name) on_press=play />
            </li>
        }
    };
    view! {
        <details class="ladder">
            <summary>{t!("ladder-all")}</summary>
            <ol reversed>{Rung::all().rev().map(row).collect_view()}</ol>
        </details>
    }
    .into_any()
}
