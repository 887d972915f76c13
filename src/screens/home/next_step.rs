//! Where the journey goes on.

use cairn_games::GameId;
use leptos::prelude::*;

use crate::kit::{Icon, portrait};
use crate::platform::words::t;
use crate::screens::journey;
use crate::screens::library::game_title;

pub(super) fn next_step(game: GameId) -> AnyView {
    let card = move || {
        let step = journey::next_step(game);
        view! {
            <a class="card home-next" href=step.route.href()>
                {portrait(step.rung)}
                <span>
                    <small>{t!("home-next-step", game = game_title(game))}</small> " "
                    <strong>{step.title}</strong> " "
                    <small>{step.detail}</small>
                </span>
                <Icon name="next" />
            </a>
        }
    };
    card.into_any()
}
