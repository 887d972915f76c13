//! The rating from game to game, across the rungs that it has passed.

use cairn_core::Rung;
use cairn_games::GameId;
use leptos::prelude::*;

use crate::platform::words::t;

const WIDTH: i32 = 250;
const HEIGHT: i32 = 140;
/// More would be a smudge.
const LATEST: usize = 100;
/// The graph reaches this far beyond the ratings.
const MARGIN: i32 = 60;
/// The axis has the finest of these steps that gives it few enough figures.
const STEPS: [i32; 5] = [50, 100, 200, 500, 1000];
const MOST_FIGURES: i32 = 6;
/// The height of a name. A rung that is nearer than this to the last goes without.
const NAME_HEIGHT: i32 = 11;

/// Nothing for a single rating.
pub(super) fn graph(game: GameId, history: &[i32]) -> Option<AnyView> {
    let history = &history[history.len().saturating_sub(LATEST)..];
    let [first, .., last] = *history else { return None };
    let (low, high) = (history.iter().min()? - MARGIN, history.iter().max()? + MARGIN);
    let step =
        STEPS.into_iter().find(|step| (high - low) / step < MOST_FIGURES).unwrap_or(high - low);
    let y = |rating: i32| HEIGHT * (high - rating) / (high - low);
    let x = |place: usize| WIDTH * place as i32 / (history.len() as i32 - 1);
    let point = |(place, &rating): (usize, &i32)| format!("{},{} ", x(place), y(rating));
    let points: String = history.iter().enumerate().map(point).collect();
    let figure = |rating: i32| {
        view! {
            <path d=format!("M0 {}H{WIDTH}", y(rating)) />
            <text class="rating-axis" x="-5" y={y(rating) + 3}>{rating}</text>
        }
    };
    let mut rungs: Vec<(Rung, i32)> =
        Rung::all().map(|rung| (rung, y(game.rating_of(rung)))).collect();
    rungs.retain(|(_, y)| (0..=HEIGHT).contains(y));
    rungs.dedup_by(|(_, y), (_, below)| *below - *y < NAME_HEIGHT);
    let name = |(rung, y): (Rung, i32)| {
        view! {
            <path class="rating-rung" d=format!("M{WIDTH} {y}h6") />
            <text x={WIDTH + 9} y={y + 3}>{rung.character()}</text>
        }
    };
    let label = t!("rating-graph", first = first.to_string(), last = last.to_string());
    let graph = view! {
        <svg class="rating-graph" viewBox="-32 -8 330 156" role="img" aria-label=label>
            {(low..=high).filter(|rating| rating % step == 0).map(figure).collect_view()}
            {rungs.into_iter().map(name).collect_view()}
            <polyline points=points />
            <circle cx=WIDTH cy=y(last) r="3.5" />
        </svg>
    };
    Some(graph.into_any())
}
