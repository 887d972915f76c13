//! Dragging a tile from the chain onto a cell.

use cairn_glen_more::{Phase, Tile};
use cairn_glen_more_table::{Point, Selection};
use leptos::ev::{PointerEvent, pointercancel, pointermove, pointerup};
use leptos::prelude::*;

use super::face;
use super::pointer::{SLACK, cell_at, distance, point_of};
use super::state::{State, change};
use crate::games::pool::redrawn;
use crate::games::sketch::Sketch;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Idle,
    Pressed(Tile, Point),
    Dragging(Tile),
    /// The click that follows a drag is no tap.
    Dropped,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    state: State,
    grip: StoredValue<Grip>,
    /// The tile under the finger.
    carried: RwSignal<Option<(Tile, Point)>>,
}

impl Drag {
    pub(super) fn new(state: State) -> Self {
        let drag = Self { state, grip: StoredValue::new(Grip::Idle), carried: RwSignal::new(None) };
        let listeners = [
            window_event_listener(pointermove, move |event| drag.follow(point_of(&event))),
            window_event_listener(pointerup, move |event| drag.release(Some(point_of(&event)))),
            window_event_listener(pointercancel, move |_| drag.release(None)),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        drag
    }

    pub(super) fn press(self, tile: Option<Tile>, event: &PointerEvent) {
        let tile = tile.filter(|_| event.button() == 0 && self.state.is_in(Phase::Take));
        self.grip.set_value(tile.map_or(Grip::Idle, |tile| Grip::Pressed(tile, point_of(event))));
    }

    pub(super) fn has_just_ended(self) -> bool {
        self.grip.get_value() == Grip::Dropped
    }

    fn follow(self, point: Point) {
        let tile = match self.grip.get_value() {
            Grip::Pressed(tile, start) if distance(start, point) > SLACK => tile,
            Grip::Dragging(tile) => tile,
            _ => return,
        };
        self.state.select(Selection::Chain(tile));
        self.grip.set_value(Grip::Dragging(tile));
        self.carried.set(self.state.plan.read_untracked().is_some().then_some((tile, point)));
        change(self.state.pointed, cell_at(point));
    }

    fn release(self, point: Option<Point>) {
        match self.grip.get_value() {
            Grip::Dragging(_) => {
                self.grip.set_value(Grip::Dropped);
                self.carried.set(None);
                if let Some(cell) = point.and_then(cell_at) {
                    self.state.place(cell);
                }
            }
            Grip::Pressed(..) => self.grip.set_value(Grip::Idle),
            Grip::Idle | Grip::Dropped => {}
        }
    }

    pub(super) fn ghost(self) -> AnyView {
        redrawn(move || {
            let (tile, (x, y)) = self.carried.get()?;
            let (face, x, y) = (face::tile(tile, false), x as i32, y as i32);
            let style = format!("transform:translate({x}px,{y}px) rotate(-4deg)");
            let ghost = Sketch::new("i", "gm-ghost pictured").with("data-face", &face);
            Some(ghost.with("style", &style).into_any())
        })
    }
}
