//! The keyboard: shortcuts on any layout, and arrow keys between controls.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// What Safari reports for the key that ends a composition.
const COMPOSITION_KEY_CODE: u32 = 229;
/// Controls that differ by less than this many pixels are in one row or column.
const ALIGNED: f64 = 8.0;

/// The [name](key_name) of a key that is pressed by itself. With Ctrl, Alt or Cmd it is the browser's.
pub(crate) fn shortcut(event: &KeyboardEvent) -> String {
    let is_browsers = event.ctrl_key() || event.alt_key() || event.meta_key();
    if is_browsers { String::new() } else { key_name(event) }
}

/// Such as `Escape`, `z` or `1`, or nothing while text is being composed. A key that gives no Latin
/// letter or digit goes by its place on the keyboard.
pub(crate) fn key_name(event: &KeyboardEvent) -> String {
    if event.is_composing() || event.key_code() == COMPOSITION_KEY_CODE {
        return String::new();
    }
    let (key, code) = (event.key(), event.code());
    match code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| !key.is_ascii())) {
        Some(place) => place.to_ascii_lowercase(),
        None if key.len() == 1 => key.to_ascii_lowercase(),
        None => key,
    }
}

/// On an arrow key, moves the focus to the nearest of the `stops` in its direction, within the
/// `group` around the focus. Both are selectors.
pub(crate) fn walk_by_arrows(event: &KeyboardEvent, group: &str, stops: &str) -> Option<()> {
    let (right, down) = match shortcut(event).as_str() {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    let from: Element = event.target()?.dyn_into().ok()?;
    let stops = from.closest(group).ok()??.query_selector_all(stops).ok()?;
    let (x, y) = centre(&from)?;
    event.prevent_default();
    let ahead = (0..stops.length()).filter_map(|place| {
        let stop: HtmlElement = stops.get(place)?.unchecked_into();
        let (to_x, to_y) = centre(&stop)?;
        let along = (to_x - x) * right + (to_y - y) * down;
        let aside = ((to_x - x) * down + (to_y - y) * right).abs();
        (along > ALIGNED).then_some(((along + 2.0 * aside) as u32, stop))
    });
    ahead.min_by_key(|(distance, _)| *distance)?.1.focus().ok()
}

/// Gives the focus to the first of `selectors` that matches something on screen.
pub(crate) fn focus_first(selectors: &[&str]) -> Option<()> {
    let found = selectors.iter().filter_map(|selector| document().query_selector(selector).ok()?);
    { found }
        .find(|element| centre(element).is_some())?
        .unchecked_into::<HtmlElement>()
        .focus()
        .ok()
}

/// `None` for an element that is not displayed.
pub(super) fn centre(element: &Element) -> Option<(f64, f64)> {
    let frame = element.get_bounding_client_rect();
    (frame.width() > 0.0)
        .then(|| (frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0))
}
