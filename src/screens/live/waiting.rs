//! What there is to do after a move: tell the friend, and go on to the next game that waits.

use cairn_core::Seat;
use cairn_live::{Delivery, Freshness, Occupant, Place, Status, Turn};
use leptos::prelude::*;

use super::table::{LiveTable, names};
use crate::kit::{Button, Note};
use crate::platform::relays::standings;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::share::share_text;

/// The other tables that wait for this device, the one that has waited longest first.
fn other_turns(table: LiveTable) -> Memo<Vec<String>> {
    Memo::new(move |_| {
        let mine = standings().into_iter().filter(|other| other.turn.is_mine());
        mine.map(|other| other.name).filter(|name| *name != *table.name.read_value()).collect()
    })
}

pub(super) fn next_game_button(table: LiveTable) -> AnyView {
    let others = other_turns(table);
    let button = move || {
        let others = others.get();
        let next = Route::Live(others.first()?.clone());
        Some(
            view! { <a class="button primary" href=next.href()>{t!("live-next-game", count = others.len())}</a> },
        )
    };
    button.into_any()
}

/// The seats with such an occupant that the game waits for, and that are not at the table.
fn away(status: &Status, occupant: Occupant) -> Vec<Seat> {
    let Turn::Others(awaited) = &status.standing.turn else { return Vec::new() };
    let is_away = |place: &&Place| {
        place.occupant == occupant
            && !place.has_resigned
            && awaited.contains(&place.seat)
            && !status.connected.contains(&place.seat)
    };
    status.places().iter().filter(is_away).map(|place| place.seat).collect()
}

pub(super) fn nudge_button(table: LiveTable) -> AnyView {
    let friends = table.memo(|status| names(status, &away(status, Occupant::Elsewhere)));
    let nudge = move || {
        let text =
            t!("live-nudge-text", names = friends.get_untracked(), game = game_title(table.game));
        share_text(format!("{text} {}", untrack(|| table.link())));
    };
    let button = move || {
        (!friends.read().is_empty())
            .then(|| view! { <Button icon="share" label=t!("live-nudge") on_press=nudge /> })
    };
    button.into_any()
}

#[derive(Clone, PartialEq)]
enum Wait {
    ForNewcomer,
    /// The friends who are away. It may be none, when another game waits.
    ForFriends(Vec<String>),
}

pub(super) fn banner(table: LiveTable) -> AnyView {
    let others = other_turns(table);
    let wait = table.memo(move |status| {
        let is_known =
            status.delivery == Delivery::Sent && status.standing.freshness == Freshness::Current;
        let is_waiting = matches!(status.standing.turn, Turn::Others(_))
            && !status.standing.playing_seats().is_empty();
        let friends = names(status, &away(status, Occupant::Elsewhere));
        match is_waiting && is_known {
            true if !away(status, Occupant::Awaited).is_empty() => Some(Wait::ForNewcomer),
            true if !friends.is_empty() || !others.read().is_empty() => {
                Some(Wait::ForFriends(friends))
            }
            _ => None,
        }
    });
    let banner = move |wait| {
        let (text, button) = match wait {
            Wait::ForNewcomer => {
                let invite = view! { <Button label=t!("live-invite") on_press=move || table.is_sheet_open.set(true) /> };
                (t!("live-next-awaited"), invite.into_any())
            }
            Wait::ForFriends(friends) if friends.is_empty() => {
                (t!("live-other-game-waits"), ().into_any())
            }
            Wait::ForFriends(friends) => {
                (t!("live-waiting-for", names = friends), nudge_button(table))
            }
        };
        view! { <Note text>{button} {next_game_button(table)}</Note> }
    };
    (move || wait.get().map(|wait| untrack(|| banner(wait)))).into_any()
}
