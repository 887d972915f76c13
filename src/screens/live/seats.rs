//! The table's seats: who has them, who is connected, and how they change hands.

use cairn_core::Name;
use cairn_live::{Action, Occupant, Place};
use leptos::prelude::*;

use super::table::{LiveTable, name_of};
use crate::kit::{
    Button, Confirm, Emblem, IconButton, chosen_player, rival_options, rung_strength,
};
use crate::platform::words::t;
use crate::screens::naming::{name_field, remember};
use crate::screens::new_game::owner;
use crate::screens::rival::offered_rung;

pub(super) fn seats(table: LiveTable, is_lobby: bool) -> AnyView {
    // A field that is being typed in is not drawn anew for its own name.
    let key = move |place: &Place| {
        let is_typed = is_lobby && place.occupant == Occupant::Here;
        let name = (!is_typed).then(|| place.player.name.as_str().to_owned());
        (place.chair, place.seat, format!("{:?}", place.occupant), place.has_resigned, name)
    };
    let row = move |place: Place| {
        let (seat, content) =
            (place.seat, if is_lobby { before_start(table, place) } else { in_game(table, place) });
        view! { <li><Emblem seat /> {content}</li> }
    };
    view! {
        <ul class="live-seats" aria-label=t!("seats")>
            <For each=move || table.status.read().places().to_vec() key children=row />
        </ul>
    }
    .into_any()
}

fn who(table: LiveTable, place: &Place) -> AnyView {
    let (seat, occupant) = (place.seat, place.occupant);
    let strength = place.player.kind.rung().map(|rung| rung_strength(rung, table.game));
    let is_connected = table.memo(move |status| status.connected.contains(&seat));
    let (has_resigned, hints) =
        (place.has_resigned, table.memo(move |status| status.hints_taken[seat]));
    let hints = move || {
        (hints.get() > 0)
            .then(|| view! { <small>{t!("live-hints-taken", count = hints.get())}</small> })
    };
    let state = move || match occupant {
        _ if has_resigned => t!("live-seat-resigned"),
        Occupant::Here => t!("live-seat-here"),
        Occupant::Computer(bot) => strength.clone().unwrap_or_else(|| t!(format!("kind-{bot}"))),
        Occupant::Awaited => t!("live-seat-awaited"),
        _ if is_connected.get() => t!("live-seat-connected"),
        _ => t!("live-seat-away"),
    };
    view! { <p class="live-who"><strong>{name_of(place)}</strong> <small class:is-connected=is_connected>{state}</small> {hints}</p> }.into_any()
}

fn before_start(table: LiveTable, place: Place) -> AnyView {
    let chair = place.chair;
    let rename = Callback::new(move |name| {
        remember(&name);
        table.act(Action::Rename(chair, name));
    });
    let set_level = move |event| {
        let computer = chosen_player(&event_target_value(&event), Name::default());
        table.act(Action::SeatComputer(Some(chair), computer));
    };
    let content = match place.occupant {
        Occupant::Here => {
            let field = name_field(place.player.name.clone(), Callback::new(|_| ()), rename);
            view! { <div class="live-who">{field}</div> }.into_any()
        }
        Occupant::Computer(_) => view! {
            <p class="live-who"><strong>{name_of(&place)}</strong></p>
            <select aria-label=t!("setup-kind", seat = place.seat.number()) on:change=set_level>
                {rival_options(&place.player)}
            </select>
        }
        .into_any(),
        _ => who(table, &place),
    };
    let (label, is_asking) = (t!("live-remove", seat = place.seat.number()), RwSignal::new(false));
    let (name, remove) = (name_of(&place), move || table.act(Action::Remove(chair)));
    let on_press =
        move || if place.occupant == Occupant::Elsewhere { is_asking.set(true) } else { remove() };
    let question = move || {
        let (title, text) =
            (t!("live-remove-question", name = name.as_str()), t!("live-remove-told"));
        is_asking.get().then(|| view! { <Confirm title text action=t!("live-yes") on_confirm=remove on_close=move || is_asking.set(false) /> })
    };
    view! { {content} <IconButton icon="close" label on_press /> {question} }.into_any()
}

/// A question under a seat, and what a yes does.
type Asking = RwSignal<Option<(String, Action)>>;

fn act(table: LiveTable, action: Action) {
    // Whoever has taken a seat wants to see the table.
    table
        .is_sheet_open
        .maybe_update(|is_open| matches!(action, Action::Claim(..)) && std::mem::take(is_open));
    table.act(action);
}

fn question(table: LiveTable, asking: Asking) -> AnyView {
    let question = move |(text, action): (String, Action)| {
        view! {
            <div class="live-question" role="alert">
                <p>{text}</p>
                <Button label=t!("live-no") on_press=move || asking.set(None) />
                <Button class="primary" label=t!("live-yes") on_press=move || act(table, action.clone()) />
            </div>
        }
    };
    (move || asking.get().map(question)).into_any()
}

fn in_game(table: LiveTable, place: Place) -> AnyView {
    let (chair, name, asking) = (place.chair, StoredValue::new(name_of(&place)), Asking::default());
    let (given, is_awaited) =
        (place.player.given_name().to_owned(), place.occupant == Occupant::Awaited);
    let has_seat = move || !table.status.read().own_seats().is_empty();
    let class = if is_awaited && !untrack(has_seat) { "primary" } else { "quiet" };
    let take = move || {
        let claim = Action::Claim(chair, owner().name);
        match (is_awaited, untrack(has_seat)) {
            (true, false) => act(table, claim),
            (true, true) => asking.set(Some((t!("live-take-awaited-question"), claim))),
            _ => asking.set(Some((t!("live-take-question", name = name.get_value()), claim))),
        }
    };
    let hand_over = move || {
        let action =
            Action::SeatComputer(Some(chair), offered_rung(table.game).player(&given, &[]));
        asking.set(Some((t!("live-hand-over-question", name = name.get_value()), action)));
    };
    let may_take = place.occupant != Occupant::Here && !place.has_resigned;
    let may_hand_over = place.player.is_person() && !place.has_resigned;
    view! {
        {who(table, &place)}
        {may_take.then(|| view! { <Button class label=t!("live-take") on_press=take /> })}
        {may_hand_over.then(|| view! { <Button class="quiet" label=t!("live-hand-over") on_press=hand_over /> })}
        {question(table, asking)}
    }
    .into_any()
}
