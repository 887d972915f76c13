//! Handing the game on by link.

use cairn_sitting::Holding;
use leptos::prelude::*;

use crate::kit::{IconButton, Sheet};
use crate::platform::words::t;
use crate::screens::share::{ShareSheet, link_of, send_link};
use crate::session::{Session, TableGame};

/// Whether the people elsewhere lack some moves.
pub(super) fn is_unsent<G: TableGame>(session: Session<G>) -> Memo<bool> {
    Memo::new(move |_| {
        let notes = session.notes();
        session.with_latest(|record| {
            let header = record.header();
            notes.exchanged < record.moves().len()
                && notes.holding.seats(header) != Holding::Everyone.seats(header)
        })
    })
}

/// Runs only while the table is still there.
fn on_sent<G: TableGame>(session: Session<G>) -> Callback<()> {
    Callback::new(move |()| {
        session.set_exchanged(untrack(|| session.with_latest(|record| record.moves().len())));
    })
}

pub(super) fn send_button<G: TableGame>(session: Session<G>) -> impl IntoView {
    let (is_unsent, on_sent) = (is_unsent(session), on_sent(session));
    let send = move |_| {
        send_link(untrack(|| session.with_latest(link_of)), move || {
            on_sent.try_run(());
        });
    };
    // One element throughout, so that it keeps the focus.
    view! {
        <button type="button" class="button" class:primary=is_unsent on:click=send>
            {move || if is_unsent.get() { t!("send-link") } else { t!("share-send-again") }}
        </button>
    }
}

/// While a friend is to move. `open_sheet` leads to the QR code and the download.
pub(super) fn waiting_buttons<G: TableGame>(
    session: Session<G>,
    open_sheet: Callback<()>,
) -> AnyView {
    view! {
        {send_button(session)}
        <IconButton icon="link" label=t!("share-other-ways") on_press=open_sheet />
    }
    .into_any()
}

/// The computers make their moves first, so that the link arrives at a person's turn.
pub(super) fn share_sheet<G: TableGame>(session: Session<G>, on_close: Callback<()>) -> AnyView {
    let has_people = session.header.read().players.iter().any(|player| player.kind.bot().is_none());
    session.looking_at.set(None);
    let is_waiting = Memo::new(move |_| has_people && session.is_busy());
    let on_sent = on_sent(session);
    let sheet = move || {
        if is_waiting.get() {
            session.hurry();
            view! { <Sheet title=t!("share") on_close><p>{t!("share-after-computers")}</p></Sheet> }
                .into_any()
        } else {
            let record = untrack(|| session.with_latest(Clone::clone));
            view! { <ShareSheet record on_close on_sent /> }.into_any()
        }
    };
    sheet.into_any()
}
