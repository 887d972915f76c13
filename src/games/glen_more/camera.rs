//! Which part of the territory is in view: all of it, until it is zoomed or panned.

use cairn_glen_more::Cell;
use leptos::ev::{PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::ResizeObserver;

use super::drag::{Point, SLACK, distance, point_of};

/// The pixels that a cell is laid out at.
const CELL: f32 = 100.0;
const LARGEST_FITTED_CELL: f32 = 132.0;
const LARGEST_CELL: f32 = 260.0;
/// Room around the outermost cells, for their rings.
const MARGIN: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
struct Shot {
    /// In cells.
    centre: Point,
    /// Pixels to a cell.
    scale: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub(super) viewport: NodeRef<Div>,
    size: RwSignal<Point>,
    /// The north-west and south-east cells to be shown.
    bounds: Memo<(Cell, Cell)>,
    chosen: RwSignal<Option<Shot>>,
    pointers: StoredValue<Vec<(i32, Point)>>,
    has_panned: StoredValue<bool>,
}

impl Camera {
    pub(super) fn new(bounds: Memo<(Cell, Cell)>) -> Self {
        let camera = Self {
            viewport: NodeRef::new(),
            size: RwSignal::new((0.0, 0.0)),
            bounds,
            chosen: RwSignal::new(None),
            pointers: StoredValue::default(),
            has_panned: StoredValue::new(false),
        };
        camera.watch_size();
        camera
    }

    fn watch_size(self) {
        let measure = Closure::<dyn Fn()>::new(move || {
            if let Some(viewport) = self.viewport.try_get_untracked().flatten() {
                self.size.set((viewport.client_width() as f32, viewport.client_height() as f32));
            }
        });
        let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else { return };
        let watch = StoredValue::new_local((observer, measure));
        self.viewport.on_load(move |viewport| watch.read_value().0.observe(&viewport));
        on_cleanup(move || _ = watch.try_with_value(|(observer, _)| observer.disconnect()));
    }

    fn fitted(self) -> Shot {
        let ((first, last), (width, height)) = (self.bounds.get(), self.size.get());
        let fit = |room: f32, from: i8, to: i8| (room - 2.0 * MARGIN) / f32::from(to - from + 1);
        let scale = fit(width, first.x, last.x).min(fit(height, first.y, last.y));
        Shot {
            centre: (f32::from(first.x + last.x) / 2.0, f32::from(first.y + last.y) / 2.0),
            scale: scale.clamp(1.0, LARGEST_FITTED_CELL),
        }
    }

    fn shot(self) -> Shot {
        self.chosen.get().unwrap_or_else(|| self.fitted())
    }

    pub(super) fn is_fitted(self) -> bool {
        self.chosen.read().is_none()
    }

    /// In whole numbers, as printing a float would add to the page's weight.
    pub(super) fn style(self) -> String {
        let Shot { centre: (x, y), scale } = self.shot();
        let (x, y, scale) = ((-x * CELL) as i32, (-y * CELL) as i32, (scale * 10.0) as i32);
        format!("transform:scale({scale}e-3) translate({x}px,{y}px)")
    }

    pub(super) fn fit(self) {
        self.chosen.set(None);
    }

    pub(super) fn shows(self, cell: Cell) -> bool {
        let (Shot { centre, scale }, size) = untrack(|| (self.shot(), self.size.get()));
        let fits = |at: i8, centre: f32, room| {
            ((f32::from(at) - centre).abs() * 2.0 + 1.0) * scale <= room
        };
        fits(cell.x, centre.0, size.0) && fits(cell.y, centre.1, size.1)
    }

    pub(super) fn bring_into_view(self, cell: Cell) {
        if let Some(shot) = self.chosen.get_untracked().filter(|_| !self.shows(cell)) {
            self.chosen.set(Some(Shot { centre: (cell.x.into(), cell.y.into()), ..shot }));
        }
    }

    pub(super) fn zoom(self, factor: f32) {
        self.adjust(factor, (0.0, 0.0), (0.0, 0.0));
    }

    /// Zooms by `factor`, and takes what lay at `from` to `to`, both in pixels from the middle.
    fn adjust(self, factor: f32, from: Point, to: Point) {
        let (old, fitted, (first, last)) =
            untrack(|| (self.shot(), self.fitted(), self.bounds.get()));
        let scale = (old.scale * factor).clamp(fitted.scale, LARGEST_CELL);
        let moved = |centre: f32, from: f32, to: f32, low: i8, high: i8| {
            (centre + from / old.scale - to / scale).clamp(low.into(), high.into())
        };
        let x = moved(old.centre.0, from.0, to.0, first.x, last.x);
        let y = moved(old.centre.1, from.1, to.1, first.y, last.y);
        let is_zoomed_out = factor < 1.0 && scale <= fitted.scale;
        self.chosen.set((!is_zoomed_out).then_some(Shot { centre: (x, y), scale }));
    }

    fn off_middle(self, (x, y): Point) -> Point {
        let Some(viewport) = self.viewport.get_untracked() else { return (0.0, 0.0) };
        let frame = viewport.get_bounding_client_rect();
        let middle = (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0);
        (x - middle.0 as f32, y - middle.1 as f32)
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
