//! The list of saved games, and the ways into it.

mod card;
mod intake;
mod keeping;
mod page;
mod row;
mod unopened;

use cairn_library::Summary;
use leptos::prelude::*;

pub(crate) use card::{game_title, tag};
pub(crate) use keeping::{KeepingNotice, UnsavedNotice, ask_to_persist, clears_after_a_week};
pub(crate) use page::LibraryPage;
pub(crate) use unopened::{DeadEnd, UnopenedPage};

use crate::platform::dates::today;
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::share::download;

const SHOWN_AT_HOME: usize = 3;

pub(crate) fn download_backup() {
    let backup = untrack(|| with_library(|library| library.backup()));
    download(&format!("cairn-backup-{}.json", today()), &backup);
}

/// The latest unfinished games, for the home page, which also takes dropped and pasted games.
#[component]
pub(crate) fn Continue() -> impl IntoView {
    let intake = intake::Intake::listen();
    let games = Memo::new(|_| {
        with_library(|library| {
            let unfinished = library.list().into_iter().filter(|listed| !listed.is_over);
            library.summaries(unfinished).take(SHOWN_AT_HOME).collect::<Vec<Summary>>()
        })
    });
    let has_games = Memo::new(move |_| !games.read().is_empty());
    let cards = move || {
        let card = |game| view! { <li class="card saved">{card::game_link(game)}</li> };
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
        {move || has_games.get().then(section)}
    }
}
