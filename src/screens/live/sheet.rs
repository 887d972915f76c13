//! The table during a game: its seats, its invitation and its relays.

use cairn_together::Occupant;
use leptos::prelude::*;

use super::chip::delivery;
use super::connection::LiveTable;
use super::invite::{invitation, relay_list};
use super::seats::seats;
use crate::kit::{Button, Sheet};
use crate::platform::words::t;

pub(super) fn table_sheet(table: LiveTable, by_link: Callback<()>) -> AnyView {
    let state = Memo::new(move |_| delivery(table.status.read().delivery).2);
    let is_watching = Memo::new(move |_| table.status.read().seats_of(&Occupant::Here).is_empty());
    let mut parts = [seats(table, false), invitation(table)];
    if table.status.read().needs_inviting() {
        parts.reverse();
    }
    view! {
        <Sheet title=t!("live-table") on_close=move || table.is_sheet_open.set(false)>
            <div class="stack">
                <p role="status">{state} " " {move || is_watching.get().then(|| t!("live-watching"))}</p>
                {parts}
                {relay_list(table)}
                <Button icon="link" class="quiet" label=t!("live-by-link") on_press=by_link />
            </div>
        </Sheet>
    }
    .into_any()
}
