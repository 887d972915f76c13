//! A table before its first game.

use cairn_core::MAX_SEATS;
use cairn_together::{Delivery, Occupant, Status};
use leptos::prelude::*;

use super::connection::{Action, LiveTable};
use super::invite::{invitation, relay_list};
use super::news::update_banner;
use super::seats::seats;
use crate::kit::{Banner, Button, Page};
use crate::platform::relays;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::library::game_title;
use crate::screens::new_game::owner;
use crate::screens::rival::offered_rung;
use crate::screens::setup::options;

pub(super) fn lobby(table: LiveTable, all_options: &'static [&'static str]) -> AnyView {
    relays::set_waiting(&table.name.read_value(), table.game.name());
    let is_known = Memo::new(move |_| table.status.read().is_known);
    let is_offline =
        Memo::new(move |_| matches!(table.status.read().delivery, Delivery::Offline { .. }));
    let offline = move || {
        let text = if is_known.get() { t!("live-lobby-offline") } else { t!("live-join-offline") };
        is_offline.get().then(|| view! { <Banner text /> })
    };
    let search = move || match table.status.read().is_caught_up {
        true => t!("live-not-found"),
        false => t!("live-searching"),
    };
    let content = move || match is_known.get() {
        true => untrack(|| gathering(table, all_options)),
        false => view! { <p class="card" role="status">{search}</p> }.into_any(),
    };
    let leave = move || {
        for place in table.status.get_untracked().places {
            if place.occupant == Occupant::Here {
                table.act(Action::Remove(place.chair));
            }
        }
        table.act(Action::Forget);
        Route::Home.replace();
    };
    view! {
        <Page title=t!("live-title", game = game_title(table.game))>
            {offline}
            {update_banner(table)}
            {content}
            {relay_list(table)}
            <Button icon="trash" class="quiet" label=t!("live-leave") on_press=leave />
        </Page>
    }
    .into_any()
}

fn gathering(table: LiveTable, all_options: &'static [&'static str]) -> AnyView {
    let when = move |holds: fn(&Status) -> bool| Memo::new(move |_| holds(&table.status.read()));
    let (is_full, is_empty) =
        (when(|status| status.places.len() == MAX_SEATS), when(|status| status.places.is_empty()));
    let is_alone = when(|status| status.places.len() < 2);
    let is_standing = when(|status| status.seats_of(&Occupant::Here).is_empty());
    let has_no_room = when(|status| !status.has_seat_for(""));
    let start = move || {
        if is_alone.get_untracked() {
            table.act(Action::AddPerson);
        }
        table.act(Action::Start);
    };
    let start_button = move || match is_alone.get() {
        true => {
            view! { <Button icon="play" disabled=is_empty label=t!("live-start-alone") on_press=start /> }
        }
        false => {
            view! { <Button icon="play" class="primary" label=t!("setup-start") on_press=start /> }
        }
    };
    let sit_down = move || view! { <Button icon="person" disabled=has_no_room label=t!("live-sit-down") on_press=move || table.act(Action::SitDown(owner().name)) /> };
    // A guest has come for the seats, and the host for the code.
    let is_guest = when(|status| {
        status.places.first().is_some_and(|first| first.occupant != Occupant::Here)
            && !status.seats_of(&Occupant::Here).is_empty()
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
                    <Button icon="plus" disabled=is_full label=t!("live-add-friend") on_press=move || table.act(Action::AddPerson) />
                </div>
                {game_options(table, all_options)}
            </section>
        </div>
        <div class="live-start">{start_button}</div>
    }
    .into_any()
}

fn game_options(table: LiveTable, all: &'static [&'static str]) -> AnyView {
    let shared = Memo::new(move |_| table.status.read().options.clone());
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
            <div class="stack">{options(all, chosen)}</div>
        </details>
    }
    .into_any()
}
