//! The invitation, which anybody at the table can give. It names the table's present relays.

use cairn_live::Action;
use leptos::prelude::*;

use super::table::LiveTable;
use crate::kit::{Button, Sheet, qr_code};
use crate::platform::words::t;
use crate::screens::share::{copy_link, send_link};

pub(super) fn send_invitation(table: LiveTable) {
    table.act(Action::NoteInvited);
    send_link(untrack(|| table.link()), || ());
}

pub(super) fn invitation(table: LiveTable) -> AnyView {
    let link = Memo::new(move |_| table.link());
    let copy = move || {
        table.act(Action::NoteInvited);
        copy_link(link.get_untracked());
    };
    // The lobby has its own main button.
    let status = untrack(|| table.status.get());
    let class = if status.needs_inviting && status.game_number > 0 { "primary" } else { "" };
    view! {
        <div class="live-invitation">
            {move || qr_code(&link.read())}
            <div class="stack">
                <p>{t!("live-invite-lead")}</p>
                <div class="live-buttons">
                    <Button icon="share" class label=t!("live-invite") on_press=move || send_invitation(table) />
                    <Button icon="copy" label=t!("share-copy") on_press=copy />
                </div>
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn link_field(table: LiveTable) -> AnyView {
    let link = Memo::new(move |_| table.link());
    view! {
        <input type="text" class="share-link" readonly aria-label=t!("live-link") prop:value=link on:copy=move |_| table.act(Action::NoteInvited) />
        <p class="muted">{t!("live-trust")}</p>
    }
    .into_any()
}

pub(super) fn invitation_sheet(table: LiveTable, on_close: Callback<()>) -> AnyView {
    view! { <Sheet title=t!("live-invitation") on_close><div class="stack">{invitation(table)} {link_field(table)}</div></Sheet> }.into_any()
}
