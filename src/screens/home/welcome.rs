//! What a first visit leads with.

use cairn_games::GameId;
use leptos::prelude::*;

use super::link;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::game_title;

pub(super) fn welcome() -> AnyView {
    let tutorial = |game: GameId| {
        let label = t!("home-learn-game", game = game_title(game));
        link(Route::Learn(game.name().to_owned()), "learn", label, "button primary")
    };
    view! {
        <section class="card home-welcome" aria-label=t!("home-welcome")>
            <div>
                <h2>{t!("home-welcome")}</h2>
                <p>{t!("home-welcome-text")}</p>
            </div>
            {GameId::ALL.map(tutorial).collect_view()}
        </section>
    }
    .into_any()
}
