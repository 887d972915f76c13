//! The rating in the statistics: its figure and its graph.

use cairn_games::GameId;
use cairn_journal::{Career, Fact, LOWEST_RATING, RATED_AFTER, Scale};
use leptos::prelude::*;

use super::graph::graph;
use crate::kit::{Button, Confirm, Icon};
use crate::platform::route::Route;
use crate::platform::storage::note;
use crate::platform::words::t;
use crate::screens::library::game_title;

pub(super) fn rating_section(career: &Career) -> AnyView {
    let (game, count) = (career.game, career.games.len());
    let figure = match career.rating() {
        None => view! { <p>{t!("rating-none", left = RATED_AFTER - count)}</p> }.into_any(),
        Some(rating) => view! {
            <p class="rating-figure">
                <b>{rating.value.to_string()}</b>
                <small>{t!("rating-certainty", low = (rating.value - rating.margin).max(LOWEST_RATING).to_string(), high = (rating.value + rating.margin).to_string(), count = count)}</small>
            </p>
            {graph(game, &career.history())}
        }
        .into_any(),
    };
    view! {
        <div class="rating">
            <h3>{t!("rating-title")}</h3>
            {figure}
            <small class="muted">{t!("rating-scale")}</small>
            <a class="button" href=Route::Journey(game.name().to_owned()).href()><Icon name="map" /> {t!("ladder-all")}</a>
            {(count > 0).then(|| fresh_start(game, Scale::Games))}
        </div>
    }
    .into_any()
}

/// A button that starts a rating afresh, after a question.
pub(crate) fn fresh_start(game: GameId, scale: Scale) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        let text = match scale {
            Scale::Games => t!("fresh-start-games", game = game_title(game)),
            Scale::Puzzles => t!("fresh-start-puzzles", game = game_title(game)),
        };
        view! {
            <Confirm
                title=t!("fresh-start-question")
                text
                action=t!("fresh-start-confirm")
                on_confirm=move || note(Fact::FreshStart(game, scale))
                on_close=move || is_asking.set(false)
            />
        }
    };
    view! {
        <Button icon="rematch" class="quiet" label=t!("fresh-start") on_press=move || is_asking.set(true) />
        {move || is_asking.get().then(question)}
    }
    .into_any()
}
