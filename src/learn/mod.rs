//! The rules reference and the tutorials.

mod coach;
mod figure;
mod glen_more;
mod moai;
mod reference;
mod tutorial;

use cairn_games::GameId;
use leptos::prelude::*;

use crate::route::Route;
use crate::text::t;
use crate::ui::{Art, Icon, Page};
use reference::Folding;

/// The reference for a sheet over the table, folded so that a topic is quick to find.
pub(crate) fn rules(game: GameId) -> AnyView {
    sections(game, Folding::Closed)
}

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
            {sections(game, Folding::Open)}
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

fn sections(game: GameId, folding: Folding) -> AnyView {
    match game {
        GameId::GlenMore => {
            reference::reference(cairn_learn::glen_more::rules(), glen_more::figure, folding)
        }
        GameId::Moai => {
            reference::reference(cairn_learn::moai::rules(moai::NUMBERS), moai::figure, folding)
        }
    }
}
