//! What a game with friends waits for. Of a live game only its table knows that, never its save.

use cairn_library::{Key, Summary, Waiting};
use cairn_live::{Freshness, Occupant, Standing, Turn};
use cairn_sitting::Holding;
use leptos::prelude::*;

use super::card::game_title;
use crate::kit::{Banner, Icon, Note, player_name};
use crate::platform::dates::day_and_time;
use crate::platform::relays::{LiveState, is_live, live_state, standings};
use crate::platform::route::Route;
use crate::platform::storage::with_library;
use crate::platform::words::t;

fn waiting_at(table: &Standing) -> Option<Waiting> {
    match &table.turn {
        Turn::Mine | Turn::MyAnswer => Some(Waiting::ForMe),
        _ if table.is_unsent => Some(Waiting::ToBeSent),
        _ if has_resigned(table) => None,
        Turn::Others(seats) if table.freshness == Freshness::Current => {
            seats.first().copied().map(Waiting::ForFriend)
        }
        _ => None,
    }
}

/// The saved games with people elsewhere that wait for something: the live ones, and then those by link.
pub(super) fn waiting_games() -> Vec<(Key, Waiting)> {
    let live = |table: Standing| Some((table.save.clone()?, waiting_at(&table)?));
    let mut games: Vec<_> = standings().into_iter().filter_map(live).collect();
    with_library(|library| {
        games.retain(|(key, _)| library.raw(key).is_some());
        games.extend(library.waiting_games().into_iter().filter(|(key, _)| !is_live(key)));
    });
    games
}

/// The names of the other people at a table.
pub(crate) fn friends_at(table: &Standing) -> Vec<String> {
    let friends = table.places.iter().filter(|place| place.occupant == Occupant::Elsewhere);
    friends.map(|place| player_name(Some(&place.player), place.seat)).collect()
}

fn has_resigned(table: &Standing) -> bool {
    table.playing_seats().is_empty() && !table.seats_of(Occupant::Here).is_empty()
}

/// The way back for somebody who passes the wait with a game's rules or its tutorial.
pub(crate) fn turn_banner(route: Memo<Route>) -> AnyView {
    let due = Memo::new(move |_| {
        let (Route::Rules(game) | Route::Learn(game)) = route.get() else { return None };
        let mut tables = standings().into_iter();
        tables
            .find(|table| table.turn.is_mine() && table.game.name() == game)
            .map(|table| (table.name, table.game))
    });
    let banner = |(table, game)| {
        view! {
            <Note text=t!("library-your-turn-in", game = game_title(game))>
                <a class="button primary" href=Route::Live(table).href()>{t!("library-to-table")}</a>
            </Note>
        }
    };
    (move || due.get().map(banner)).into_any()
}

fn badge(class: &str, icon: &'static str, text: String) -> AnyView {
    view! { <span class=format!("saved-waiting {class}")><Icon name=icon /> <span>{text}</span></span> }.into_any()
}

pub(super) fn game_badge(game: &Summary) -> Option<AnyView> {
    match live_state(&game.key) {
        Some(LiveState::Known(table)) => return table_badge(&table),
        Some(LiveState::Listed) => {
            return (!game.is_over()).then(|| badge("theirs", "link", t!("library-checking")));
        }
        None => {}
    }
    Some(match game.waiting()? {
        Waiting::ToBeSent => badge("unsent", "share", t!("library-unsent")),
        Waiting::ForFriend(seat) => {
            let name = player_name(game.header.players.get(seat.index()), seat);
            badge("theirs", "history", t!("library-waiting-for", name = name))
        }
        Waiting::ForMe if game.holding == Holding::Unchosen => {
            badge("mine", "person", t!("library-choose-seat"))
        }
        Waiting::ForMe => badge("mine", "play", t!("library-your-turn")),
    })
}

pub(super) fn table_badge(table: &Standing) -> Option<AnyView> {
    let (class, icon, state) = match &table.turn {
        Turn::Mine => ("mine", "play", t!("library-your-turn")),
        Turn::MyAnswer => return Some(badge("mine", "person", t!("library-your-answer"))),
        _ if table.is_unsent => return Some(badge("unsent", "upload", t!("library-unsent"))),
        Turn::Over { is_unseen } => {
            return is_unseen.then(|| badge("mine", "trophy", t!("library-has-ended")));
        }
        _ if table.freshness == Freshness::Checking => {
            return Some(badge("theirs", "link", t!("library-checking")));
        }
        Turn::Others(_) if has_resigned(table) => {
            return Some(badge("theirs", "person", t!("library-you-resigned")));
        }
        Turn::Lobby if friends_at(table).is_empty() => ("theirs", "history", t!("library-lobby")),
        Turn::Lobby => ("mine", "person", t!("library-lobby-ready")),
        Turn::Others(seats) => {
            let awaited = table.places.iter().filter(|place| seats.contains(&place.seat));
            let names: Vec<String> =
                awaited.map(|place| player_name(Some(&place.player), place.seat)).collect();
            ("theirs", "history", t!("library-waiting-for", name = names))
        }
    };
    let text = match table.freshness {
        Freshness::Current => state,
        Freshness::Checking => t!("library-still-checking", state = state),
        Freshness::AsOf(Some(time)) => {
            t!("library-as-of", state = state, time = day_and_time(time))
        }
        Freshness::AsOf(None) => t!("library-unchecked", state = state),
    };
    Some(badge(class, icon, text))
}

/// Shown while a table's latest state is only in memory.
pub(crate) fn unstored_tables(closable: bool) -> AnyView {
    let is_due = Memo::new(|_| standings().iter().any(|table| table.unstored.is_some()));
    (move || is_due.get().then(|| view! { <Banner text=t!("library-table-unstored") closable /> }))
        .into_any()
}
