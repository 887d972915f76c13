//! Where the journey goes on.

use cairn_games::GameId;
use cairn_progress::Road;
use leptos::prelude::*;

use crate::kit::{Icon, portrait};
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::journey;
use crate::screens::library::game_title;

pub(super) fn next_step(game: GameId) -> AnyView {
    let card = move || {
        let step = journey::next_step(game);
        let (count, of) = Road::of(&journal(), game).stars();
        let stars = (count > 0).then(|| view! {
            <span class="home-stars" role="img" aria-label=t!("journey-stars", count = count, of = of)><Icon name="star" /> {count}</span>
        });
        view! {
            <a class="card home-next" href=step.route.href()>
                {portrait(step.rung)}
                <span>
                    <small>{t!("home-next-step", game = game_title(game))}</small> " "
                    <strong>{step.title}</strong> " "
                    <small>{step.detail}</small>
                </span>
                {stars}
                <Icon name="next" />
            </a>
        }
    };
    card.into_any()
}
