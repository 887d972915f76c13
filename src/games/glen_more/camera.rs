//! Zooming and panning the territory.

use cairn_core::Seat;
use cairn_glen_more::Cell;
use cairn_glen_more_table::{Bounds, Framing, Point, Shot};
use leptos::ev::{PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::pointer::{SLACK, distance, pixels, point_of};
use super::state::change;
use crate::kit::size_of;

/// The pixels that a cell is laid out at.
pub(super) const CELL: i32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub(super) viewport: NodeRef<Div>,
    pub(super) framing: Memo<Framing>,
    pub(super) shot: RwSignal<Shot>,
    pointers: StoredValue<Vec<(i32, Point)>>,
    has_panned: StoredValue<bool>,
}

impl Camera {
    /// It keeps `wanted` in view, and a zoom until another seat's territory is shown.
    pub(super) fn new(territory: Memo<(Seat, Bounds)>, wanted: Memo<Vec<Cell>>) -> Self {
        let viewport = NodeRef::<Div>::new();
        let size = size_of(viewport, (1.0, 1.0));
        let target = Memo::new(move |_| {
            size.track();
            viewport.get_untracked().and_then(|it| pixels(&it, "--target")).unwrap_or(1.0)
        });
        let framing = Memo::new(move |_| Framing {
            bounds: territory.get().1,
            size: size.get(),
            target: target.get(),
        });
        let shot = RwSignal::new(framing.get_untracked().resting());
        Effect::new(move |before: Option<(Seat, Framing)>| {
            let (now, kept) = ((territory.get().0, framing.get()), shot.get_untracked());
            let stays = before.is_some_and(|(seat, old)| {
                seat == now.0 && (old == now.1 || kept.scale > old.resting().scale)
            });
            change(shot, now.1.showing(if stays { kept } else { now.1.resting() }, &wanted.read()));
            now
        });
        Self {
            viewport,
            framing,
            shot,
            pointers: StoredValue::default(),
            has_panned: StoredValue::new(false),
        }
    }

    /// In whole numbers, as printing a float would add to the page's weight.
    pub(super) fn style(self) -> String {
        let Shot { centre: (x, y), scale } = self.shot.get();
        let [x, y] = [x, y].map(|at| (-at * CELL as f32) as i32);
        format!("transform:scale({}e-3) translate({x}px,{y}px)", (scale * 10.0) as i32)
    }

    pub(super) fn shows_all(self) -> bool {
        self.shot.get() == self.framing.get().whole()
    }

    pub(super) fn show_all(self) {
        self.shot.set(self.framing.get_untracked().whole());
    }

    pub(super) fn bring_into_view(self, cell: Cell) {
        change(self.shot, self.framing.get_untracked().showing(self.shot.get_untracked(), &[cell]));
    }

    pub(super) fn zoom(self, factor: f32) {
        self.adjust(factor, (0.0, 0.0), (0.0, 0.0));
    }

    fn adjust(self, factor: f32, from: Point, to: Point) {
        self.shot.set(self.framing.get_untracked().moved(
            self.shot.get_untracked(),
            factor,
            from,
            to,
        ));
    }

    fn off_middle(self, (x, y): Point) -> Point {
        let Some(viewport) = self.viewport.get_untracked() else { return (0.0, 0.0) };
        let frame = viewport.get_bounding_client_rect();
        let middle = (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0);
        (x - middle.0 as f32, y - middle.1 as f32)
    }

    /// The browser scrolls even a clipped box to what it seeks. That becomes a pan.
    pub(super) fn on_scroll(self) {
        let Some(viewport) = self.viewport.get_untracked() else { return };
        let scrolled = (viewport.scroll_left() as f32, viewport.scroll_top() as f32);
        viewport.scroll_to_with_x_and_y(0.0, 0.0);
        self.adjust(1.0, scrolled, (0.0, 0.0));
    }

    pub(super) fn on_wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let at = self.off_middle(point_of(event));
        self.adjust(1.0 - (event.delta_y() as f32).clamp(-40.0, 40.0) / 250.0, at, at);
    }

    pub(super) fn on_press(self, event: &PointerEvent) {
        let mut pointers = self.pointers.write_value();
        if event.is_primary() {
            pointers.clear();
            self.has_panned.set_value(false);
        }
        pointers.push((event.pointer_id(), point_of(event)));
    }

    /// One pointer pans; a second one pinches.
    pub(super) fn on_move(self, event: &PointerEvent) {
        let (id, now) = (event.pointer_id(), point_of(event));
        let mut pointers = self.pointers.write_value();
        let other = pointers.iter().find(|(other, _)| *other != id).map(|&(_, point)| point);
        let Some((_, last)) = pointers.iter_mut().find(|(same, _)| *same == id) else { return };
        if event.buttons() == 0 || (!self.has_panned() && distance(*last, now) <= SLACK) {
            return;
        }
        self.has_panned.set_value(true);
        let before = std::mem::replace(last, now);
        let factor =
            other.map_or(1.0, |other| distance(now, other) / distance(before, other).max(1.0));
        let grip = |point: Point| {
            let other = other.unwrap_or(point);
            self.off_middle(((point.0 + other.0) / 2.0, (point.1 + other.1) / 2.0))
        };
        self.adjust(factor, grip(before), grip(now));
    }

    pub(super) fn on_release(self, event: &PointerEvent) {
        self.pointers.write_value().retain(|(id, _)| *id != event.pointer_id());
    }

    /// Whether the latest press moved the view, so that its click is no tap.
    pub(super) fn has_panned(self) -> bool {
        self.has_panned.get_value()
    }
}
