//! The page of achievements, earned and not.

use cairn_games::GameId;
use cairn_progress::{Achievement, note_achievements};
use leptos::prelude::*;

use super::sweep::{noting, sweep};
use crate::kit::{Art, Page};
use crate::platform::paint::after_paint;
use crate::platform::storage::journal;
use crate::platform::words::{say, t};
use crate::screens::library::game_title;

pub(super) fn page() -> AnyView {
    after_paint(|| {
        sweep();
        // The results of games that were deleted count too.
        noting(|library| note_achievements(library, None));
    });
    let games = [None].into_iter().chain(GameId::ALL.map(Some));
    view! {
        <Page title=t!("achievements-title")>
            <p class="muted journey-rule">{t!("achievements-note")}</p>
            {games.map(section).collect::<Vec<_>>()}
        </Page>
    }
    .into_any()
}

fn section(game: Option<GameId>) -> AnyView {
    let all = move || Achievement::all().filter(move |it| it.game() == game);
    let earned = Memo::new(move |_| Vec::from_iter(all().map(|it| journal().has_achieved(it.id))));
    let count = move || {
        let earned = earned.read();
        t!("achievements-count", count = earned.iter().filter(|&&it| it).count(), of = earned.len())
    };
    let heading = game.map_or_else(|| t!("achievements-either"), game_title);
    view! {
        <section class="card feats">
            <h2>{heading} " " <small>{count}</small></h2>
            <ul>{move || all().zip(earned.get()).map(item).collect::<Vec<_>>()}</ul>
        </section>
    }
    .into_any()
}

fn item((achievement, is_earned): (&Achievement, bool)) -> AnyView {
    let state = if is_earned { t!("achievements-earned") } else { t!("achievements-unearned") };
    view! {
        <li class=if is_earned { "feat is-earned" } else { "feat" }>
            {medal(achievement)}
            <p>
                <b>{say(&achievement.title())}</b>
                <span class="visually-hidden">", " {state} ". "</span>
                <small>{say(&achievement.task())}</small>
            </p>
        </li>
    }
    .into_any()
}

pub(super) fn medal(achievement: &Achievement) -> AnyView {
    view! { <span class="medal"><Art id=achievement.picture class="" /></span> }.into_any()
}
