//! What a live table has to tell or to ask during a game.

use cairn_core::{Next, Record, Seat};
use cairn_session::{Holding, LocalNotes};
use cairn_together::{Delivery, Notice, Occupant, Status};
use leptos::prelude::*;

use super::connection::{Action, LiveTable};
use super::mirror::key_of;
use super::seats::name_of;
use crate::kit::{Banner, Button, Sheet, notify};
use crate::platform::route::Route;
use crate::platform::storage::change_library;
use crate::platform::words::t;
use crate::session::TableGame;

fn names(status: &Status, seats: &[Seat]) -> Vec<String> {
    status.places.iter().filter(|place| seats.contains(&place.seat)).map(name_of).collect()
}

pub(super) fn banners(table: LiveTable, next: Memo<Next>, by_link: Callback<()>) -> AnyView {
    // Said again for each turn that cannot leave.
    let offline = Memo::new(move |_| {
        let status = table.status.read();
        let is_own_turn =
            next.get().seat().is_some_and(|seat| status.seats_of(&Occupant::Here).contains(&seat));
        matches!(status.delivery, Delivery::Offline { .. }).then_some(is_own_turn)
    });
    let offline_banner = move |is_own_turn: bool| match is_own_turn {
        true => {
            notify(t!("live-offline-own-turn"));
            None
        }
        false => Some(view! {
            <Banner text=t!("live-offline-detail") closable=true>
                <Button icon="link" class="primary" label=t!("send-link") on_press=by_link />
            </Banner>
        }),
    };
    let is_next_awaited = Memo::new(move |_| {
        let status = table.status.read();
        next.get().seat().is_some_and(|seat| status.seats_of(&Occupant::Awaited).contains(&seat))
    });
    let awaited_banner = move || {
        view! {
            <Banner text=t!("live-next-awaited") closable=true>
                <Button icon="person" label=t!("live-table") on_press=move || table.is_sheet_open.set(true) />
            </Banner>
        }
    };
    view! {
        {move || is_next_awaited.get().then(awaited_banner)}
        {move || offline.get().and_then(offline_banner)}
        {own_undo_request(table)}
        {update_banner(table)}
    }
    .into_any()
}

pub(super) fn update_banner(table: LiveTable) -> AnyView {
    let needs_update = Memo::new(move |_| table.status.read().needs_update);
    (move || {
        needs_update.get().then(|| view! { <Banner text=t!("live-needs-update") closable=true /> })
    })
    .into_any()
}

pub(super) fn rematch_banner(on_press: Callback<()>) -> AnyView {
    view! { <Banner text=t!("live-rematch-begun")><Button icon="rematch" label=t!("live-join-rematch") on_press /></Banner> }.into_any()
}

fn own_undo_request(table: LiveTable) -> AnyView {
    let request = Memo::new(move |_| {
        let status = table.status.read();
        let request =
            status.undo.as_ref().filter(|request| !request.refusers.contains(&request.asker))?;
        let is_own = status.seats_of(&Occupant::Here).contains(&request.asker);
        is_own.then(|| {
            (request.revision, names(&status, &request.awaited), names(&status, &request.refusers))
        })
    });
    let banner = move |(_, awaited, refusers): (u32, Vec<String>, Vec<String>)| {
        let (text, label) = match refusers.is_empty() {
            true => (t!("live-undo-awaited", names = awaited), t!("live-undo-withdraw")),
            false => (t!("live-undo-refused", names = refusers), t!("live-understood")),
        };
        view! { <Banner text><Button label on_press=move || table.act(Action::AnswerUndo(false)) /></Banner> }
    };
    (move || request.get().map(banner)).into_any()
}

pub(super) fn undo_question(table: LiveTable) -> AnyView {
    let asker = Memo::new(move |_| {
        let status = table.status.read();
        let request = status.undo.as_ref().filter(|request| request.refusers.is_empty())?;
        let is_asked =
            status.seats_of(&Occupant::Here).iter().any(|seat| request.awaited.contains(seat));
        names(&status, &[request.asker]).pop().filter(|_| is_asked)
    });
    let answer = move |grants| move || table.act(Action::AnswerUndo(grants));
    let sheet = move |name: String| {
        view! {
            <Sheet title=t!("live-undo-title")>
                <div class="stack">
                    <p>{t!("live-undo-asked", name = name)}</p>
                    <div class="actions">
                        <Button label=t!("live-undo-refuse") on_press=answer(false) />
                        <Button class="primary" label=t!("live-undo-grant") on_press=answer(true) />
                    </div>
                </div>
            </Sheet>
        }
    };
    (move || asker.get().map(sheet)).into_any()
}

/// Lost seats, and moves that lost to another continuation, which it saves as games of their own.
pub(super) fn variants<G: TableGame>(table: LiveTable) -> AnyView {
    let keep = move |link: &str| {
        let (record, mut notes) = (Record::<G>::read_link(link).ok()?, LocalNotes::default());
        let own = table.status.read_untracked().seats_of(&Occupant::Here);
        (notes.assisted, notes.holding) = (true, Holding::Only(own.into_iter().collect()));
        let key = key_of(&record);
        change_library(|library| {
            if library.entry(&key).is_none() {
                library.overwrite(&key, &record, &notes);
            }
        });
        Some(Route::Game(key.to_string()))
    };
    let banner = move |notice: Notice| {
        let (text, variant) = match &notice {
            Notice::Variant(link) => (t!("live-variant"), keep(link)),
            Notice::SeatLost(name) if !name.is_empty() => {
                (t!("live-seat-lost", name = name.as_str()), None)
            }
            _ => (t!("live-own-seat-lost"), None),
        };
        view! {
            <Banner text>
                {variant.map(|route| view! { <a class="button" href=route.href()>{t!("live-open-variant")}</a> })}
                <Button label=t!("live-understood") on_press=move || table.act(Action::Dismiss(notice.clone())) />
            </Banner>
        }
    };
    let notices = Memo::new(move |_| table.status.read().notices.clone());
    (move || notices.get().into_iter().map(banner).collect_view()).into_any()
}
