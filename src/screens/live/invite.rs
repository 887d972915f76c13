//! The invitation, and the relays that it names.

use cairn_together::Reach;
use leptos::prelude::*;

use super::connection::LiveTable;
use crate::kit::{Button, qr_code};
use crate::platform::words::t;
use crate::screens::share::{copy_link, send_link};

pub(super) fn invitation(table: LiveTable) -> AnyView {
    let link = table.link;
    view! {
        <div class="live-invitation">
            {qr_code(&link.read_value())}
            <div class="stack">
                <p>{t!("live-invite-lead")}</p>
                <div class="live-buttons">
                    <Button icon="share" label=t!("live-invite") on_press=move || send_link(link.get_value(), || ()) />
                    <Button icon="copy" label=t!("share-copy") on_press=move || copy_link(link.get_value()) />
                </div>
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn host_of(address: &str) -> String {
    address.split_once("://").map_or(address, |(_, host)| host).to_owned()
}

pub(super) fn relay_list(table: LiveTable) -> AnyView {
    let reaches = Memo::new(move |_| table.status.read().reaches.clone());
    let row = |(address, reach): (&String, Reach)| {
        let state = match reach {
            Reach::Connected => t!("live-relay-connected"),
            Reach::Connecting => t!("live-connecting"),
            Reach::Slow => t!("live-relay-slow"),
            Reach::Refusing(reason) => t!("live-relay-refusing", reason = reason),
            _ => t!("live-relay-unreachable"),
        };
        view! { <li><strong>{host_of(address)}</strong> " " {state}</li> }
    };
    view! {
        <details class="live-details">
            <summary>{t!("live-relays")}</summary>
            <ul>{move || table.relays.read_value().iter().zip(reaches.get()).map(row).collect_view()}</ul>
            <input type="text" class="share-link" readonly aria-label=t!("live-link") value=table.link.get_value() />
            <p class="muted">{t!("live-trust")}</p>
        </details>
    }
    .into_any()
}
