//! The top bar's button: whether all has left this device, and who is connected.

use cairn_live::{Delivery, Occupant, Place, Status};
use leptos::prelude::*;

use super::news::outage;
use super::table::{LiveTable, name_of};
use crate::kit::Icon;
use crate::platform::words::t;

/// A name for the style sheet, an icon and a sentence.
pub(super) fn delivery(status: &Status) -> (&'static str, &'static str, String) {
    let cause = || outage(status).unwrap_or_default();
    match status.delivery {
        Delivery::Sent => ("sent", "check", t!("live-sent")),
        Delivery::Sending => ("sending", "upload", t!("live-sending")),
        Delivery::Offline { is_unsent: true } => {
            ("unsent", "warning", t!("live-unsent", cause = cause()))
        }
        Delivery::Offline { .. } => ("offline", "warning", cause()),
        Delivery::Connecting => ("connecting", "link", t!("live-connecting")),
    }
}

pub(super) fn chip(table: LiveTable) -> AnyView {
    let state = table.memo(delivery);
    let friends = table.memo(|status| {
        let is_friend =
            |place: &&Place| matches!(place.occupant, Occupant::Elsewhere | Occupant::Awaited);
        let friend =
            |place: &Place| (place.seat, name_of(place), status.connected.contains(&place.seat));
        status.places().iter().filter(is_friend).map(friend).collect::<Vec<_>>()
    });
    let label = Memo::new(move |_| {
        let connected = friends.get().into_iter().filter(|(.., is_connected)| *is_connected);
        let names: Vec<String> = connected.map(|(_, name, _)| name).collect();
        t!("live-chip", state = state.get().2, count = names.len(), names = names)
    });
    let dot = |(seat, _, is_connected)| view! { <i class=format!("seat-{seat}") class:is-connected=is_connected /> };
    view! {
        <button
            type="button"
            class="icon-button live-chip"
            data-delivery=move || state.read().0
            title=label
            aria-label=label
            on:click=move |_| table.is_sheet_open.set(true)
        >
            {move || view! { <Icon name=state.read().1 /> }}
            <span>{move || friends.get().into_iter().map(dot).collect_view()}</span>
        </button>
    }
    .into_any()
}
