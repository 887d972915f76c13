//! What a tile or a card does: in a sentence, on a long press, and in the sheet of a seat's cards.

use std::time::Duration;

use cairn_core::Message;
use cairn_glen_more_table::{ClanSummary, Picture, Point, Selection};
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::face::{self, card_help, kind_help, kind_name};
use super::pieces::{goods, note, picture};
use super::pointer::{SLACK, distance, point_of};
use super::state::State;
use crate::kit::Sheet;
use crate::platform::words::{say, t};

const HOLD: Duration = Duration::from_millis(450);
const SUBJECTS: &str = ".gm-link, .gm-cell, .gm-card, .gm-stack button";

pub(super) fn help(subject: Picture) -> Option<Message> {
    match subject {
        Picture::Unplaced(tile) | Picture::Placed(tile) => Some(kind_help(tile.kind())),
        Picture::Card(card) => Some(card_help(card)),
        Picture::Piece(_) => None,
    }
}

/// What a phone has no room for beside the territory.
pub(super) fn holdings_sheet(state: State) -> AnyView {
    state.session.hold();
    let (game, seat) = (state.game.get(), state.shown.get());
    let (standing, cards) =
        (ClanSummary::of(&game, seat, state.hides_points_of(seat)), game.clan(seat).cards);
    let card = |card| {
        view! {
            <div class="gm-explained">
                {picture(face::card(card))}
                <div><h3>{say(&kind_name(card))}</h3> <p class="gm-note">{say(&card_help(card))}</p></div>
            </div>
        }
    };
    view! {
        <Sheet title=t!("gm-cards-of", name = state.name(seat)) on_close=move || state.close_sheet()>
            {goods(standing.goods())}
            {note(t!("gm-sentence", words = standing.words()))}
            {cards.iter().map(card).collect_view()}
            {(cards.count() == 0).then(|| note(t!("gm-no-cards")))}
            <h3>{t!("gm-market")}</h3>
            {note(t!("gm-market-how"))}
        </Sheet>
    }
    .into_any()
}

#[derive(Clone, Copy)]
enum Finger {
    Away,
    Down(Point, TimeoutHandle),
    /// The click that may follow is no tap.
    Held,
}

/// Holding a finger on a tile or a card explains it, and never plays a move.
#[derive(Clone, Copy)]
pub(super) struct LongPress(StoredValue<Finger>);

impl LongPress {
    pub(super) fn new() -> Self {
        Self(StoredValue::new(Finger::Away))
    }

    pub(super) fn begin(self, state: State, event: &PointerEvent) {
        self.cancel();
        self.0.set_value(Finger::Away);
        let subject = event_target::<Element>(event).closest(SUBJECTS).ok().flatten();
        let is_one_finger = event.pointer_type() != "mouse" && event.is_primary();
        let Some(subject) = subject.filter(|_| is_one_finger) else { return };
        let fire = move || {
            if self.0.try_set_value(Finger::Held).is_none() && subject.is_connected() {
                explain(state, subject.unchecked_ref());
            }
        };
        if let Ok(timer) = set_timeout_with_handle(fire, HOLD) {
            self.0.set_value(Finger::Down(point_of(event), timer));
        }
    }

    pub(super) fn follow(self, event: &PointerEvent) {
        if matches!(self.0.get_value(), Finger::Down(start, _) if distance(start, point_of(event)) > SLACK)
        {
            self.cancel();
        }
    }

    pub(super) fn cancel(self) {
        if let Finger::Down(_, timer) = self.0.get_value() {
            timer.clear();
            self.0.set_value(Finger::Away);
        }
    }

    pub(super) fn swallow_click(self, event: &MouseEvent) {
        if matches!(self.0.get_value(), Finger::Held) && event.detail() > 0 {
            event.stop_propagation();
        }
    }

    pub(super) fn swallow_menu(self, event: &MouseEvent) {
        if !matches!(self.0.get_value(), Finger::Away) {
            event.prevent_default();
        }
    }
}

/// An open cell shows its preview just by being touched.
fn explain(state: State, subject: &HtmlElement) {
    let cell = subject.get_attribute("data-cell").and_then(|cell| cell.parse().ok());
    match cell {
        Some(_) if subject.get_attribute("data-role").as_deref() == Some("open") => {}
        Some(cell) => state.select(Selection::Cell(cell)),
        None if subject.has_attribute("aria-current") => {}
        None => subject.click(),
    }
}
