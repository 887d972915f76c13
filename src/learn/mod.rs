//! The rules reference and the tutorials.

mod coach;
mod figure;
mod glen_more;
mod moai;
mod reference;
mod tutorial;

use cairn_core::Options;
use cairn_games::GameId;
use leptos::prelude::*;

use crate::route::Route;
use crate::text::t;
use crate::ui::{Art, Icon, Page};
use reference::Folding;

/// The reference for a sheet over the table, folded so that a topic is quick to find.
/// It gives the numbers that a game with `options` is played with.
pub(crate) fn rules(game: GameId, options: Options) -> AnyView {
    match game {
        GameId::GlenMore => glen_more::rules(Folding::Closed),
        GameId::Moai => moai::rules(options, Folding::Closed),
    }
}

pub(crate) fn rules_page(game: GameId) -> AnyView {
    let name = game.name();
    let sections = move || match game {
        GameId::GlenMore => glen_more::rules(Folding::Open),
        GameId::Moai => moai::rules_of_any_numbers(),
    };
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
            {sections()}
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
