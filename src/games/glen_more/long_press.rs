//! Holding a finger on a tile or a card explains it, and never plays a move.

use std::time::Duration;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::board::{Board, Selection};
use super::drag::{Point, SLACK, distance, point_of};

const HOLD: Duration = Duration::from_millis(450);
const SUBJECTS: &str = ".gm-link, .gm-spot, .gm-card, .gm-stack button";

#[derive(Clone, Copy)]
enum Finger {
    Away,
    Down(Point, TimeoutHandle),
    /// The click that may follow is no tap.
    Held,
}

#[derive(Clone, Copy)]
pub(super) struct LongPress(StoredValue<Finger>);

impl LongPress {
    pub(super) fn new() -> Self {
        Self(StoredValue::new(Finger::Away))
    }

    pub(super) fn begin(self, board: Board, event: &PointerEvent) {
        self.cancel();
        self.0.set_value(Finger::Away);
        let subject = event_target::<Element>(event).closest(SUBJECTS).ok().flatten();
        let is_one_finger = event.pointer_type() != "mouse" && event.is_primary();
        let Some(subject) = subject.filter(|_| is_one_finger) else { return };
        let fire = move || {
            if self.0.try_set_value(Finger::Held).is_none() && subject.is_connected() {
                explain(board, subject.unchecked_ref());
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
fn explain(board: Board, subject: &HtmlElement) {
    let cell = subject.get_attribute("data-cell").and_then(|cell| cell.parse().ok());
    match cell {
        Some(_) if subject.get_attribute("data-role").as_deref() == Some("open") => {}
        Some(cell) => board.select(Selection::Cell(cell)),
        None if subject.has_attribute("aria-current") => {}
        None => subject.click(),
    }
}
