//! The table's seats: who has them, who is connected, and how they change hands.

use cairn_core::{Name, PlayerKind};
use cairn_ladder::{Rung, chosen_player, given_name};
use cairn_together::{Occupant, Place};
use leptos::prelude::*;

use super::connection::{Action, LiveTable};
use crate::kit::{Button, Emblem, IconButton, player_name, rival_options, rung_strength};
use crate::platform::words::t;
use crate::screens::naming::{name_field, remember};
use crate::screens::new_game::owner;
use crate::screens::rival::offered_rung;

pub(super) fn name_of(place: &Place) -> String {
    player_name(Some(&place.player), place.seat)
}

pub(super) fn seats(table: LiveTable, is_lobby: bool) -> AnyView {
    // A field that is being typed in is not drawn anew for its own name.
    let key = move |place: &Place| {
        let is_typed = is_lobby && place.occupant == Occupant::Here;
        let name = (!is_typed).then(|| place.player.name.as_str().to_owned());
        (place.chair, place.seat, format!("{:?}", place.occupant), name)
    };
    let row = move |place: Place| {
        let (seat, content) =
            (place.seat, if is_lobby { before_start(table, place) } else { in_game(table, place) });
        view! { <li><Emblem seat /> {content}</li> }
    };
    view! {
        <ul class="live-seats" aria-label=t!("seats")>
            <For each=move || table.status.read().places.clone() key children=row />
        </ul>
    }
    .into_any()
}

fn who(table: LiveTable, place: &Place) -> AnyView {
    let (seat, occupant) = (place.seat, place.occupant.clone());
    let strength = Rung::of(&place.player).map(|rung| rung_strength(rung, table.game));
    let is_connected = Memo::new(move |_| table.status.read().connected.contains(&seat));
    let state = move || match occupant {
        Occupant::Here => t!("live-seat-here"),
        Occupant::Computer(bot) => {
            strength.clone().unwrap_or_else(|| t!(format!("kind-{}", bot.name())))
        }
        Occupant::Awaited => t!("live-seat-awaited"),
        _ if is_connected.get() => t!("live-seat-connected"),
        _ => t!("live-seat-away"),
    };
    view! { <p class="live-who"><strong>{name_of(place)}</strong> <small class:is-connected=is_connected>{state}</small></p> }.into_any()
}

fn before_start(table: LiveTable, place: Place) -> AnyView {
    let chair = place.chair;
    let rename = Callback::new(move |name| {
        remember(&name);
        table.act(Action::Take(chair, name));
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
    let label = t!("live-remove", seat = place.seat.number());
    view! { {content} <IconButton icon="close" label on_press=move || table.act(Action::Remove(chair)) /> }.into_any()
}

fn in_game(table: LiveTable, place: Place) -> AnyView {
    let (chair, name) = (place.chair, StoredValue::new(name_of(&place)));
    let given = StoredValue::new(given_name(&place.player).to_owned());
    let own_name = Name::new(&given.read_value()).ok().filter(|name| *name != Name::default());
    let take = Action::Take(chair, own_name.unwrap_or_else(|| owner().name));
    let act = move |action: Action| {
        table
            .is_sheet_open
            .maybe_update(|is_open| matches!(action, Action::Take(..)) && std::mem::take(is_open));
        table.act(action);
    };
    let asking = RwSignal::new(None::<(String, Action)>);
    let is_awaited = place.occupant == Occupant::Awaited;
    let take = move || match is_awaited {
        true => act(take.clone()),
        false => {
            asking.set(Some((t!("live-take-question", name = name.get_value()), take.clone())))
        }
    };
    let hand_over = move || {
        let computer = offered_rung(table.game).player(&given.read_value(), &[]);
        let action = Action::SeatComputer(Some(chair), computer);
        asking.set(Some((t!("live-hand-over-question", name = name.get_value()), action)));
    };
    let question = move |(text, action): (String, Action)| {
        view! {
            <div class="live-question" role="alert">
                <p>{text}</p>
                <Button label=t!("live-no") on_press=move || asking.set(None) />
                <Button class="primary" label=t!("live-yes") on_press=move || act(action.clone()) />
            </div>
        }
    };
    let (is_here, is_person) =
        (place.occupant == Occupant::Here, place.player.kind == PlayerKind::Human);
    view! {
        {who(table, &place)}
        {(!is_here).then(|| view! { <Button class=if is_awaited { "primary" } else { "quiet" } label=t!("live-take") on_press=take /> })}
        {is_person.then(|| view! { <Button class="quiet" label=t!("live-hand-over") on_press=hand_over /> })}
        {move || asking.get().map(question)}
    }
    .into_any()
}
