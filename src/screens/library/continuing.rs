//! The saved games on the home page.

use leptos::prelude::*;

use super::card::{game_link, lobby_link};
use super::intake::Intake;
use super::keeping::{ArrivalNotice, KeepingNotice, UnsavedNotice};
use crate::platform::relays::waiting_tables;
use crate::platform::storage::with_library;
use crate::platform::words::t;

/// It also takes dropped and pasted games.
#[component]
pub(crate) fn Continue() -> impl IntoView {
    let intake = Intake::listen();
    let games = Memo::new(|_| with_library(|library| library.games_to_continue()));
    let lobbies = Memo::new(|_| with_library(|_| waiting_tables()));
    let has_games = Memo::new(move |_| !games.read().is_empty() || !lobbies.read().is_empty());
    let cards = move || {
        let (lobbies, games) = (lobbies.read(), games.read());
        let links = lobbies
            .iter()
            .map(|(table, game)| lobby_link(table, *game))
            .chain(games.iter().map(game_link));
        links.map(|link| view! { <li class="card saved">{link}</li> }).collect_view()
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
