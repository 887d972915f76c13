//! Dragging a tile from the chain onto a cell.

use cairn_glen_more::{Cell, Phase, Tile};
use leptos::ev::{PointerEvent, pointercancel, pointermove, pointerup};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::widgets::tile_art;

/// A press that moves less than this many pixels is a tap.
pub(super) const SLACK: f32 = 8.0;

pub(super) type Point = (f32, f32);

pub(super) fn point_of(event: &web_sys::MouseEvent) -> Point {
    (event.client_x() as f32, event.client_y() as f32)
}

pub(super) fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Idle,
    Pressed(Tile, Point),
    Dragging(Tile, Point),
    /// The click that follows a drag is no tap.
    Dropped,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    board: Board,
    grip: RwSignal<Grip>,
}

impl Drag {
    pub(super) fn new(board: Board) -> Self {
        let drag = Self { board, grip: RwSignal::new(Grip::Idle) };
        let listeners = [
            window_event_listener(pointermove, move |event| drag.follow(point_of(&event))),
            window_event_listener(pointerup, move |event| drag.release(Some(point_of(&event)))),
            window_event_listener(pointercancel, move |_| drag.release(None)),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        drag
    }

    pub(super) fn press(self, tile: Tile, event: &PointerEvent) {
        let may_drag = event.button() == 0 && self.board.is_in(Phase::Take);
        self.grip.set(if may_drag { Grip::Pressed(tile, point_of(event)) } else { Grip::Idle });
    }

    pub(super) fn has_just_ended(self) -> bool {
        self.grip.get_untracked() == Grip::Dropped
    }

    fn follow(self, point: Point) {
        let tile = match self.grip.get_untracked() {
            Grip::Pressed(tile, start) if distance(start, point) > SLACK => tile,
            Grip::Dragging(tile, _) => tile,
            _ => return,
        };
        self.board.select(Selection::Chain(tile));
        self.grip.set(Grip::Dragging(tile, point));
        let cell = open_cell_at(point);
        if self.board.pointed.get_untracked() != cell {
            self.board.pointed.set(cell);
        }
    }

    fn release(self, point: Option<Point>) {
        match self.grip.get_untracked() {
            Grip::Dragging(..) => {
                self.grip.set(Grip::Dropped);
                if let Some(cell) = point.and_then(open_cell_at) {
                    self.board.place(cell);
                }
            }
            Grip::Pressed(..) => self.grip.set(Grip::Idle),
            Grip::Idle | Grip::Dropped => {}
        }
    }

    /// The tile under the finger.
    pub(super) fn ghost(self) -> AnyView {
        let tile = Memo::new(move |_| match self.grip.get() {
            Grip::Dragging(tile, _) if self.board.plan.read().is_some() => Some(tile),
            _ => None,
        });
        let style = move || match self.grip.get() {
            Grip::Dragging(_, (x, y)) => format!("left:{}px;top:{}px", x as i32, y as i32),
            _ => String::new(),
        };
        let ghost =
            move |tile| view! { <div class="gm-ghost" style=style>{tile_art(tile, false)}</div> };
        (move || tile.get().map(ghost)).into_any()
    }
}

fn open_cell_at((x, y): Point) -> Option<Cell> {
    let spot = document().element_from_point(x, y)?.closest(".gm-spot[data-role=open]").ok()??;
    spot.get_attribute("data-cell")?.parse().ok()
}
