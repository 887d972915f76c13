//! Where a pointer is, and what it is on.

use cairn_glen_more::Cell;
use cairn_glen_more_table::Point;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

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

/// A length in whole pixels that the style sheets give `element`.
pub(super) fn pixels(element: &Element, property: &str) -> Option<f32> {
    let value = window().get_computed_style(element).ok()??.get_property_value(property).ok()?;
    value.trim().split(['.', 'p']).next()?.parse::<u16>().ok().map(f32::from)
}
