//! Taking back a turn that was sent: asking, waiting, and being asked.

use std::ops::Range;

use cairn_live::{Action, LiveGame, Table};
use leptos::prelude::*;

use super::playing::read;
use super::table::{LiveTable, names};
use crate::kit::{Banner, Button, Confirm, Sheet, notify};
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

/// Names the turn at these places of the record, by what everybody has seen of it.
fn turn_name<G: TableGame>(session: Session<G>, turn: &Range<usize>) -> String {
    session.with_latest(|record| {
        let before = record.truncated(turn.start);
        let moves = record.moves().get(turn.clone()).unwrap_or_default();
        say(&match G::HAS_SECRETS || moves.is_empty() {
            true => before.position().turn_label(0),
            false => before.position().title(moves, &|seat| session.name(seat)),
        })
    })
}

/// `place` is that of one of the turn's moves.
pub(super) fn confirmation<G: TableGame + LiveGame>(
    table: LiveTable,
    session: Session<G>,
    place: usize,
    asked: RwSignal<Option<usize>>,
) -> AnyView {
    let is_over =
        table.status.read().places().iter().filter(|place| !place.has_resigned).count() < 2;
    let Some(turn) = read(table, |table: &Table<G>| table.turn_around(place)).filter(|_| !is_over)
    else {
        notify(if is_over { t!("live-undo-after-resigning") } else { t!("live-undo-too-early") });
        return ().into_any();
    };
    let on_confirm = move || table.act(Action::AskUndo(place));
    let text = t!("live-undo-needs-consent", turn = turn_name(session, &turn));
    view! { <Confirm title=t!("undo-question") text action=t!("live-undo-ask") on_confirm on_close=move || asked.set(None) /> }
        .into_any()
}

pub(super) fn own_request(table: LiveTable) -> AnyView {
    let request = table.memo(|status| {
        let request =
            status.undo.as_ref().filter(|request| !request.refusers.contains(&request.asker))?;
        let is_own = status.own_seats().contains(&request.asker);
        is_own.then(|| {
            (request.revision, names(status, &request.awaited), names(status, &request.refusers))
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

pub(super) fn question<G: TableGame>(table: LiveTable, session: Session<G>) -> AnyView {
    let request = table.memo(|status| {
        let request = status.undo.as_ref().filter(|request| request.refusers.is_empty())?;
        let is_asked = status.own_seats().iter().any(|seat| request.awaited.contains(seat));
        names(status, &[request.asker])
            .pop()
            .filter(|_| is_asked)
            .map(|name| (name, request.turn.clone()))
    });
    // The request may arrive together with its turn.
    let text = Memo::new(move |_| {
        request.get().map(|(name, turn)| {
            t!("live-undo-asked", name = name, turn = turn_name(session, &turn))
        })
    });
    let answer = move |grants| move || table.act(Action::AnswerUndo(grants));
    let sheet = move |text: String| {
        view! {
            <Sheet title=t!("live-undo-title")>
                <div class="stack">
                    <p>{text}</p>
                    <div class="actions">
                        <Button label=t!("live-undo-refuse") on_press=answer(false) />
                        <Button class="primary" label=t!("live-undo-grant") on_press=answer(true) />
                    </div>
                </div>
            </Sheet>
        }
    };
    (move || text.get().map(sheet)).into_any()
}
