//! Where a pointer is, what it is on, and how large a box is.

use cairn_glen_more::Cell;
use cairn_glen_more_assist::table::Point;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, MouseEvent, ResizeObserver};

/// A press that moves less than this many pixels is a tap.
pub(super) const SLACK: f32 = 8.0;

pub(super) fn point_of(event: &MouseEvent) -> Point {
    (event.client_x() as f32, event.client_y() as f32)
}

pub(super) fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// The value of the nearest `attribute` around `element`.
fn hook(element: &Element, attribute: &str) -> Option<String> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)
}

pub(super) fn hook_of(event: &Event, attribute: &str) -> Option<String> {
    hook(&event.target()?.dyn_into().ok()?, attribute)
}

pub(super) fn cell_of(event: &Event) -> Option<Cell> {
    hook_of(event, "data-cell")?.parse().ok()
}

pub(super) fn cell_at((x, y): Point) -> Option<Cell> {
    hook(&document().element_from_point(x, y)?, "data-cell")?.parse().ok()
}

/// The size of a box in pixels. The browser tells it after a layout, so no tap has to measure.
pub(super) fn size_of(node: NodeRef<Div>, at_first: Point) -> ReadSignal<Point> {
    let (size, set_size) = signal(at_first);
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(node) = node.try_get_untracked().flatten() {
            set_size.set((node.client_width() as f32, node.client_height() as f32));
        }
    });
    if let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) {
        let watch = StoredValue::new_local((observer, measure));
        node.on_load(move |node| watch.read_value().0.observe(&node));
        on_cleanup(move || _ = watch.try_with_value(|(observer, _)| observer.disconnect()));
    }
    size
}

/// A length in whole pixels that the style sheets give `element`.
pub(super) fn pixels(element: &Element, property: &str) -> Option<f32> {
    let value = window().get_computed_style(element).ok()??.get_property_value(property).ok()?;
    value.trim().split(['.', 'p']).next()?.parse::<u16>().ok().map(f32::from)
}
