//! A game's strategy guide: a few claims, each with a picture and a puzzle to try.

use cairn_coach::{Claim, Studied};
use cairn_games::{GameId, with_game};
use leptos::prelude::*;

use super::puzzle_book::route;
use crate::kit::{Icon, Page};
use crate::platform::route::Route;
use crate::platform::words::{say, t};
use crate::session::TableGame;

pub(crate) fn guide_page(game: GameId) -> AnyView {
    let claim = move |Claim { title, text, pieces, topic, theme }| {
        let pictures =
            pieces.into_iter().filter_map(|piece| with_game!(game, G => G::exhibit(piece)));
        view! {
            <section class="card guide-claim">
                <div class="guide-pictures" aria-hidden="true">{pictures.collect_view()}</div>
                <div class="stack">
                    <h2>{say(&title)}</h2>
                    <p>{say(&text)}</p>
                    <a class="button" href=route(game, topic).href()><Icon name="play" /> {t!("guide-try", theme = theme.name())}</a>
                </div>
            </section>
        }
    };
    view! {
        <Page title=t!("guide-title", game = t!(format!("game-{}", game.name())))>
            <p class="muted">{t!("guide-source")}</p>
            {with_game!(game, G => G::guide()).into_iter().map(claim).collect_view()}
            <a class="button" href=Route::Puzzles.href()>{t!("puzzles-title")}</a>
        </Page>
    }
    .into_any()
}
