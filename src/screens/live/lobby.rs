//! A table before its first game.

use cairn_core::MAX_SEATS;
use cairn_live::{Action, Occupant, Status};
use leptos::prelude::*;

use super::entrance::learning;
use super::invite::invitation;
use super::news::{notices_with, outage};
use super::questions::{new_hosts, seat_choice};
use super::relay_list::relay_list;
use super::seats::seats;
use super::table::LiveTable;
use crate::kit::{Banner, Button, Page, Switch};
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::{game_title, unstored};
use crate::screens::new_game::owner;
use crate::screens::rival::offered_rung;
use crate::screens::setup::options;

pub(super) fn lobby(table: LiveTable, all_options: &'static [&'static str]) -> AnyView {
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
        true => untrack(|| gathering(table, all_options)),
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

fn gathering(table: LiveTable, all_options: &'static [&'static str]) -> AnyView {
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
    let start = move || {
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
                {game_options(table, all_options)}
                {learning(table.game)}
            </section>
        </div>
        <div class="live-start">{start_button}</div>
    }
    .into_any()
}

fn game_options(table: LiveTable, all: &'static [&'static str]) -> AnyView {
    let shared = table.memo(|status| status.options.clone());
    let chosen = RwSignal::new(shared.get_untracked());
    Effect::new(move || chosen.set(shared.get()));
    Effect::new(move || {
        let (chosen, shared) = (chosen.get(), shared.get_untracked());
        if all.iter().any(|name| chosen.contains(name) != shared.contains(name)) {
            table.act(Action::SetOptions(chosen));
        }
    });
    view! {
        <details class="live-details">
            <summary>{t!("live-options")}</summary>
            <div class="stack">{hints_switch(table)} {options(all, chosen)}</div>
        </details>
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
