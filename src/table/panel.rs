//! The sheets that the frame opens over the table, one at a time.

use leptos::prelude::*;

use super::log::log;
use super::menu::menu;
use super::resign::confirm_resignation;
use super::state::{Frame, Panel};
use super::undo::confirm_undo;
use crate::kit::{Confirm, Sheet};
use crate::platform::words::{say, t};
use crate::session::{Session, TableGame};

pub(super) fn open_panel<G: TableGame>(session: Session<G>, frame: Frame, panel: Panel) -> AnyView {
    let on_close = Callback::new(move |()| frame.panel.set(None));
    let (title, class, body) = match panel {
        Panel::Menu => (t!("menu"), "", menu(session, frame)),
        Panel::Log => (t!("log"), "log-sheet", log(session)),
        Panel::Rules => (t!("rules"), "wide", super::own_rules::rules(session)),
        Panel::Resign => return confirm_resignation(session, on_close),
        Panel::Undo(loss) => return confirm_undo(session, &loss, on_close),
        Panel::Offered(place) => {
            let sheet = frame.menu.read_value()[place].sheet;
            return sheet.run(on_close);
        }
    };
    view! { <Sheet title class on_close>{body}</Sheet> }.into_any()
}

/// Asks before moves that the game warns of.
pub(super) fn question<G: TableGame>(session: Session<G>) -> impl IntoView {
    move || {
        session.question.get().map(|(warning, moves)| {
            view! {
                <Confirm
                    title=t!("question-title")
                    text=say(&warning)
                    action=t!("question-confirm")
                    on_confirm=move || session.play_all(&moves)
                    on_close=move || session.question.set(None)
                />
            }
        })
    }
}
