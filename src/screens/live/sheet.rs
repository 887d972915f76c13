//! The table during a game: its seats, its invitation, its relays, and being told of a turn.

use leptos::prelude::*;

use super::chip::delivery;
use super::invite::invitation;
use super::lobby::hints_switch;
use super::questions::new_hosts;
use super::relay_list::relay_list;
use super::seats::seats;
use super::table::LiveTable;
use super::waiting::nudge_button;
use crate::kit::{Button, Sheet};
use crate::platform::words::t;
use crate::screens::share::{RecordFile, SecretsWarning};
use crate::screens::telling::telling;

pub(super) fn table_sheet(
    table: LiveTable,
    by_link: Callback<()>,
    file: Callback<(), RecordFile>,
) -> AnyView {
    let state = table.memo(|status| delivery(status).2);
    let is_watching = table.memo(|status| status.own_seats().is_empty());
    let mut parts = [
        (seats(table, false), nudge_button(table)).into_any(),
        invitation(table),
        relay_list(table),
    ];
    let status = table.status.get();
    if status.needs_inviting {
        parts.swap(0, 1);
    } else if super::news::outage(&status).is_some() {
        parts.rotate_right(1);
    }
    let awaiting = RwSignal::new(None);
    view! {
        <Sheet title=t!("live-table") on_close=move || table.is_sheet_open.set(false)>
            <div class="stack">
                <p role="status">{state} " " {move || is_watching.get().then(|| t!("live-watching"))}</p>
                {new_hosts(table)}
                {parts}
                <details class="live-details">
                    <summary>{t!("telling-title")}</summary>
                    <div class="stack">{telling()}</div>
                </details>
                {hints_switch(table)}
                <div class="live-buttons">
                    <Button icon="link" class="quiet" label=t!("live-by-link") on_press=by_link />
                    <Button icon="download" class="quiet" label=t!("share-download") on_press=move || file.run(()).download_or_ask(awaiting) />
                </div>
            </div>
        </Sheet>
        <SecretsWarning awaiting />
    }
    .into_any()
}
