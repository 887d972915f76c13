//! The saved games and the live tables on the home page.

use cairn_journal::ListedDeal;
use cairn_library::{Summary, Waiting};
use cairn_live::{Standing, Turn};
use cairn_sitting::Holding;
use leptos::prelude::*;

use super::card::{deal_link, game_link, table_link};
use super::keeping::{ArrivalNotice, KeepingNotice, UnsavedNotice};
use crate::kit::Button;
use crate::platform::relays::{is_live, standings};
use crate::platform::storage::with_library;
use crate::platform::words::t;
use crate::screens::later;

/// Of the games that wait for friends, and of the deals that wait here.
const SHOWN_AT_FIRST: usize = 3;

#[derive(Clone, PartialEq)]
enum Card {
    Game(Summary),
    /// A live table that has no save.
    Table(Standing),
    /// A friend's challenge.
    Deal(ListedDeal),
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    MyTurn,
    Continue,
    Friends,
}

fn cards() -> Vec<(Section, Card)> {
    let tables = standings();
    with_library(|library| {
        let of_table = |table: &Standing| {
            let section = match table.turn {
                Turn::Mine | Turn::MyAnswer => Section::MyTurn,
                Turn::Others(_) if !table.is_unsent => Section::Friends,
                Turn::Over { is_unseen: false } if !table.is_unsent => return None,
                _ => Section::Continue,
            };
            let save = table.save.as_ref().and_then(|key| library.summary(key));
            Some((section, save.map_or_else(|| Card::Table(table.clone()), Card::Game)))
        };
        let of_save = |game: Summary| match game.waiting() {
            // Until a seat is chosen, it may be nobody's turn here.
            Some(Waiting::ForMe) if !is_live(&game.key) && game.holding != Holding::Unchosen => {
                (Section::MyTurn, Card::Game(game))
            }
            _ => (Section::Continue, Card::Game(game)),
        };
        let others = library
            .games_to_continue(|key| tables.iter().all(|table| table.save.as_ref() != Some(key)));
        let deals = library.journal().waiting_deals(library.now()).into_iter().take(SHOWN_AT_FIRST);
        let games = tables.iter().filter_map(of_table).chain(others.into_iter().map(of_save));
        games.chain(deals.map(|deal| (Section::MyTurn, Card::Deal(deal)))).collect()
    })
}

/// Its `children` come between the games to play now and the rest. It also takes dropped and pasted games.
#[component]
pub(crate) fn Continue(children: Children) -> impl IntoView {
    let cards = Memo::new(|_| cards());
    let has_games =
        Memo::new(move |_| cards.read().iter().any(|(_, it)| !matches!(it, Card::Deal(_))));
    view! {
        {|| later::loaded().and_then(Result::ok).map(|later| untrack(later.intake))}
        <UnsavedNotice />
        <ArrivalNotice />
        {section(cards, Section::MyTurn)}
        {section(cards, Section::Continue)}
        {children()}
        {move || has_games.get().then(KeepingNotice)}
        {section(cards, Section::Friends)}
    }
}

fn section(all: Memo<Vec<(Section, Card)>>, section: Section) -> AnyView {
    let cards = Memo::new(move |_| {
        all.read()
            .iter()
            .filter(|(of, _)| *of == section)
            .map(|(_, card)| card.clone())
            .collect::<Vec<_>>()
    });
    let count = Memo::new(move |_| cards.read().len());
    let title = Memo::new(move |_| match section {
        Section::MyTurn => t!("library-your-turns", count = count.get()),
        Section::Continue => t!("library-continue"),
        Section::Friends => t!("library-waiting-count", count = count.get()),
    });
    let shows_all = RwSignal::new(false);
    let limit = Memo::new(move |_| match section {
        Section::Friends if !shows_all.get() => SHOWN_AT_FIRST,
        // Those that wait for something come first, and then the one that was left last.
        Section::Continue if !shows_all.get() => {
            let is_left = |card: &Card| matches!(card, Card::Game(game) if game.waiting().is_none() && !is_live(&game.key));
            cards.read().iter().position(is_left).map_or(usize::MAX, |place| place + 1)
        }
        _ => usize::MAX,
    });
    let item = |card: &Card| {
        let link = match card {
            Card::Game(game) => game_link(game),
            Card::Table(table) => table_link(table),
            Card::Deal(deal) => deal_link(deal),
        };
        view! { <li class="card saved">{link}</li> }
    };
    let has_cards = Memo::new(move |_| count.get() > 0);
    let more = move || {
        (count.get() > limit.get()).then(
            || view! { <Button class="quiet" label=t!("library-more") on_press=move || shows_all.set(true) /> },
        )
    };
    let content = move || {
        view! {
            <section class="continue" aria-label=title>
                <div class="home-heading"><h2>{title}</h2> {more}</div>
                <ul>{move || cards.read().iter().take(limit.get()).map(item).collect_view()}</ul>
            </section>
        }
    };
    (move || has_cards.get().then(content)).into_any()
}
