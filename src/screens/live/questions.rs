//! What a table asks of this device's owner: which seat is theirs, and whom it may contact.

use cairn_live::{Action, Contacts, Occupant, Place, SeatChoice, host_of};
use leptos::prelude::*;

use super::table::{LiveTable, name_of, names};
use crate::kit::{Button, Emblem, Sheet, focus_first};
use crate::platform::storage::change_library;
use crate::platform::words::t;

pub(super) fn seat_choice(table: LiveTable) -> AnyView {
    let choice = table.memo(|status| status.seat_choice.clone());
    let sheet = move |SeatChoice { name, places, has_room }| {
        let option = |place: Place| {
            let (seat, claim) = (place.seat, Action::Claim(place.chair, name.clone()));
            let detail = match place.occupant {
                Occupant::Awaited => t!("live-choice-kept"),
                Occupant::Computer(_) => t!("live-choice-computer"),
                Occupant::Here | Occupant::Elsewhere => t!("live-choice-elsewhere"),
            };
            view! {
                <button type="button" class="button" on:click=move |_| table.act(claim.clone())>
                    <Emblem seat /> {t!("live-choice-mine", name = name_of(&place))} " " <small>{detail}</small>
                </button>
            }
        };
        let (options, watch) =
            (places.into_iter().map(option).collect_view(), move || table.act(Action::Watch));
        view! {
            <Sheet title=t!("live-choice-title") on_close=watch>
                <div class="stack seat-choice">
                    {options}
                    {has_room.then(|| view! { <Button icon="plus" label=t!("live-choice-new") on_press=move || table.act(Action::SitDownAsNew) /> })}
                    <Button icon="eye" label=t!("live-watch") on_press=watch />
                </div>
            </Sheet>
        }
    };
    (move || choice.get().map(sheet)).into_any()
}

/// A question goes with its answer, and the focus must not go with it.
fn keep_focus() {
    focus_first(&[".sheet", "h1"]);
}

/// No host is contacted before it has been named here.
pub(super) fn new_hosts(table: LiveTable) -> AnyView {
    let relays = table.memo(cairn_live::Status::unnamed_relays);
    let relay_question = move || {
        let relays = Some(relays.get()).filter(|relays| !relays.is_empty())?;
        let hosts: Vec<&str> = relays.iter().map(|relay| host_of(relay)).collect();
        let text = format!("{} {}", t!("live-relay-is-new"), t!("live-privacy", relays = hosts));
        let agree = move || {
            table.act(Action::AgreeTo(relays.clone()));
            keep_focus();
        };
        Some(
            view! { <div class="live-question"><p>{text}</p> <Button class="primary" label=t!("live-connect") on_press=agree /></div> },
        )
    };
    let server = table.memo(|status| {
        status.unnamed_server.clone().map(|(seat, server)| (names(status, &[seat]), server))
    });
    let server_question = move |(names, server): (Vec<String>, String)| {
        let text = t!("live-call-question", names = names, server = host_of(&server));
        let answer = |is_allowed| {
            let server = server.clone();
            move || {
                change_library(|library| Contacts::answer(library, &server, is_allowed));
                keep_focus();
            }
        };
        view! {
            <div class="live-question">
                <p>{text}</p>
                <Button label=t!("live-no") on_press=answer(false) />
                <Button class="primary" label=t!("live-undo-grant") on_press=answer(true) />
            </div>
        }
    };
    (relay_question, move || server.get().map(server_question)).into_any()
}
