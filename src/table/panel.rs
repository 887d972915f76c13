//! The sheets that the frame opens over the table, one at a time.

use cairn_session::{Sitting, UndoCost};
use leptos::prelude::*;

use super::frame::Frame;
use super::{Table, log, menu, review, seats};
use crate::session::Session;
use crate::settings::TableSettings;
use crate::text::t;
use crate::ui::{Confirm, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Panel {
    Menu,
    Log,
    Rules,
    Share,
    Seats,
    Settings,
    Review,
    Undo(UndoCost),
}

pub(super) fn open_panel<G: Table>(session: Session<G>, frame: Frame, panel: Panel) -> AnyView {
    let on_close = Callback::from(frame.closer());
    let (title, class, body) = match panel {
        Panel::Menu => (t!("menu"), "", menu::menu(session, frame)),
        Panel::Log => (t!("log"), "log-sheet", log(session)),
        Panel::Rules => (
            t!("rules"),
            "wide",
            crate::learn::rules(cairn_games::GameId::of::<G>(), session.options()),
        ),
        Panel::Seats => (t!("seats"), "", seats::seats(session)),
        Panel::Settings => (t!("settings-title"), "", view! { <TableSettings /> }.into_any()),
        Panel::Review => (t!("review"), "wide", review::review(session)),
        Panel::Share => return share(session, on_close),
        Panel::Undo(cost) => return confirm_undo(session, cost, on_close),
    };
    view! { <Sheet title class on_close>{body}</Sheet> }.into_any()
}

/// The computers make their moves first, so that the link arrives at a person's turn.
fn share<G: Table>(session: Session<G>, on_close: Callback<()>) -> AnyView {
    let has_people = session.header.read().players.iter().any(|player| player.kind.bot().is_none());
    session.looking_at.set(None);
    let is_waiting = Memo::new(move |_| has_people && session.is_busy());
    let sheet = move || {
        if is_waiting.get() {
            session.hurry();
            view! { <Sheet title=t!("share") on_close><p>{t!("share-after-computers")}</p></Sheet> }
                .into_any()
        } else {
            let record = untrack(|| session.with_record(Clone::clone));
            view! { <crate::share::ShareSheet record on_close /> }.into_any()
        }
    };
    sheet.into_any()
}

fn confirm_undo<G: Table>(session: Session<G>, cost: UndoCost, on_close: Callback<()>) -> AnyView {
    session.hold();
    let text = match cost {
        UndoCost::Knowledge => t!("undo-past-chance"),
        UndoCost::OthersDecision | UndoCost::Free => t!("undo-others-decision"),
    };
    let on_confirm = move || session.jump(Sitting::undo);
    view! { <Confirm title=t!("undo-question") text action=t!("undo-confirm") on_confirm on_close /> }
        .into_any()
}
