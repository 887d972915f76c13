//! A table before its first game.

use cairn_core::{MAX_SEATS, Seat};
use cairn_live::{Action, Occupant, Place, Status};
use leptos::prelude::*;

use super::entrance::learning;
use super::invite::invitation;
use super::news::{notices_with, outage};
use super::questions::{new_hosts, seat_choice};
use super::relay_list::relay_list;
use super::seats::seats;
use super::table::{LiveTable, name_of};
use crate::kit::{Banner, Button, Page, Switch, notify, own_rules};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::{game_title, unstored};
use crate::screens::new_game::owner;
use crate::screens::rival::offered_rung;
use crate::screens::setup::{Entrant, OptionsDraft, head_start, options, refusal};

pub(super) fn lobby(table: LiveTable) -> AnyView {
    let (is_known, outage) = (table.memo(|status| status.is_known), table.memo(outage));
    let offline = move |cause: String| {
        let text = match is_known.get() {
            true => t!("live-lobby-offline", cause = cause),
            false => t!("live-join-offline", cause = cause),
        };
        view! { <Banner text /> }
    };
    let is_caught_up = table.memo(|status| status.is_caught_up);
    let search =
        move || if is_caught_up.get() { t!("live-not-found") } else { t!("live-searching") };
    let content = move || match is_known.get() {
        true => untrack(|| gathering(table)),
        false => {
            view! { <p class="card" role="status">{search}</p> {learning(table.game)} }.into_any()
        }
    };
    let leave = move || {
        table.act(Action::Leave);
        Route::Home.replace();
    };
    view! {
        <Page title=t!("live-title", game = game_title(table.game))>
            {move || outage.get().map(offline)}
            {unstored(false)}
            {notices_with(table, |_| None)}
            {new_hosts(table)}
            {seat_choice(table)}
            {content}
            {relay_list(table)}
            <Button icon="trash" class="quiet" label=t!("live-leave") on_press=leave />
        </Page>
    }
    .into_any()
}

fn gathering(table: LiveTable) -> AnyView {
    let when = move |holds: fn(&Status) -> bool| table.memo(holds);
    let (is_full, is_empty) = (
        when(|status| status.places().len() == MAX_SEATS),
        when(|status| status.places().is_empty()),
    );
    let is_alone = when(|status| status.places().len() < 2);
    let is_standing = when(|status| status.own_seats().is_empty());
    let has_no_room = when(|status| {
        status.places().len() == MAX_SEATS && status.standing.seats_of(Occupant::Awaited).is_empty()
    });
    let draft = options_draft(table);
    let start = move || {
        if let Some(text) = untrack(|| refusal(draft)) {
            return notify(text);
        }
        if is_alone.get_untracked() {
            table.act(Action::KeepSeat);
        }
        table.act(Action::StartAfter(0));
    };
    let start_button = move || match is_alone.get() {
        true => {
            view! { <Button icon="play" disabled=is_empty label=t!("live-start-alone") on_press=start /> }
        }
        false => {
            view! { <Button icon="play" class="primary" label=t!("setup-start") on_press=start /> }
        }
    };
    let sit_down = move || view! { <Button icon="person" disabled=has_no_room label=t!("live-sit-down") on_press=move || table.act(Action::Arrive(owner().name)) /> };
    // A guest has come for the seats, and the host for the code.
    let is_guest = when(|status| {
        status.places().first().is_some_and(|first| first.occupant != Occupant::Here)
            && !status.own_seats().is_empty()
    });
    view! {
        <div class="live-lobby" class:is-guest=is_guest>
            <section class="card">{invitation(table)}</section>
            <section class="card stack">
                <p role="status" hidden=move || !is_guest.get()>{t!("live-seated")}</p>
                {seats(table, true)}
                <div class="live-buttons">
                    {move || is_standing.get().then(sit_down)}
                    <Button icon="plus" disabled=is_full label=t!("live-add-computer") on_press=move || table.act(Action::SeatComputer(None, offered_rung(table.game).player("", &[]))) />
                    <Button icon="plus" disabled=is_full label=t!("live-add-friend") on_press=move || table.act(Action::KeepSeat) />
                </div>
                {game_options(table, draft)}
                {learning(table.game)}
            </section>
        </div>
        <div class="live-start">{start_button}</div>
    }
    .into_any()
}

fn options_draft(table: LiveTable) -> OptionsDraft {
    let entrants = move |status: &Status| {
        let is_owner = |place: &Place| status.own_seats() == [place.seat];
        let entrant =
            |place| Entrant::new(table.game, name_of(place), &place.player, is_owner(place));
        status.places().iter().map(entrant).collect()
    };
    OptionsDraft {
        game: table.game,
        options: table.memo(|status| status.options),
        entrants: table.memo(entrants),
        on_change: Callback::new(move |options| table.act(Action::SetOptions(options))),
    }
}

/// What differs from the usual rules comes last, so that it moves no control as it changes.
fn game_options(table: LiveTable, draft: OptionsDraft) -> AnyView {
    let names = table.memo(|status| status.places().iter().map(name_of).collect::<Vec<_>>());
    let own_rules = move || {
        let name = |seat: Seat| names.read().get(seat.index()).cloned().unwrap_or_default();
        own_rules::in_full(table.game, draft.options.get(), &name)
    };
    view! {
        {head_start(draft)}
        <details class="live-details">
            <summary>{t!("live-options")}</summary>
            <div class="stack">{hints_switch(table)} {options(draft)}</div>
        </details>
        {own_rules}
        {move || refusal(draft).map(|text| view! { <p class="fault" role="alert">{text}</p> })}
    }
    .into_any()
}

/// The host's switch. The others read what it says.
pub(super) fn hints_switch(table: LiveTable) -> AnyView {
    let (is_host, checked) =
        (table.memo(|status| status.is_host), table.memo(|status| status.standing.allows_hints));
    let on_change = move |are_allowed| table.act(Action::AllowHints(are_allowed));
    let content = move || {
        match is_host.get() {
        true => view! { <Switch label=t!("live-hints") detail=t!("live-hints-seen") checked on_change /> }.into_any(),
        false => view! { <p class="muted">{if checked.get() { t!("live-hints-seen") } else { t!("live-hints-off") }}</p> }.into_any(),
    }
    };
    content.into_any()
}
