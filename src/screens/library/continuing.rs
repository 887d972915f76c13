//! The saved games on the home page.

use leptos::prelude::*;

use super::card::game_link;
use super::intake::Intake;
use super::keeping::{ArrivalNotice, KeepingNotice, UnsavedNotice};
use crate::platform::storage::with_library;
use crate::platform::words::t;

/// It also takes dropped and pasted games.
#[component]
pub(crate) fn Continue() -> impl IntoView {
    let intake = Intake::listen();
    let games = Memo::new(|_| with_library(|library| library.games_to_continue()));
    let has_games = Memo::new(move |_| !games.read().is_empty());
    let cards = move || {
        let card = |game| view! { <li class="card saved">{game_link(game)}</li> };
        games.read().iter().map(card).collect_view()
    };
    let section = move || {
        view! {
            <KeepingNotice />
            <section class="continue" aria-label=t!("library-continue")>
                <h2>{t!("library-continue")}</h2>
                <ul>{cards}</ul>
            </section>
        }
    };
    view! {
        {intake.reports()}
        <UnsavedNotice />
        <ArrivalNotice />
        {move || has_games.get().then(section)}
    }
}
