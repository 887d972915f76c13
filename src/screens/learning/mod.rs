//! The rules reference and the tutorials.

mod coach;
mod tutorial;

use cairn_games::{GameId, with_game};
use leptos::prelude::*;

use crate::kit::{Art, Icon, Page};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::session::TableGame;

pub(crate) fn rules_page(game: GameId) -> AnyView {
    let name = game.name();
    view! {
        <Page title=t!("rules-title", game = t!(format!("game-{name}")))>
            <Art id=format!("covers.svg#{name}") class="rules-cover" />
            <div class="actions">
                <a class="button" href=Route::Learn(name.into()).href()>
                    <Icon name="learn" />
                    {t!("rules-learn")}
                </a>
                <a class="button primary" href=Route::New(name.into()).href()>{t!("rules-play")}</a>
            </div>
            {with_game!(game, G => G::rules(None))}
        </Page>
    }
    .into_any()
}

pub(crate) fn tutorial_page(game: GameId) -> AnyView {
    match game {
        GameId::GlenMore => tutorial::tutorial(cairn_learn::glen_more::lesson()),
        GameId::Moai => tutorial::tutorial(cairn_learn::moai::lesson()),
    }
}
