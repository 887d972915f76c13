//! Play by keyboard: arrow keys between spaces and choices, digits for the reserve, and a focus
//! that is never lost.

use cairn_moai::Strength;
use cairn_moai_table::Tap;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::controls::Controls;

pub(super) fn on_key(controls: Controls, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || controls.session.looking_at.get_untracked().is_some() {
        return;
    }
    let pick = |strength| controls.tap(Tap::Reserve(strength), None);
    match event.key().as_str() {
        "1" => pick(Strength::One),
        "2" => pick(Strength::Two),
        "3" => pick(Strength::Three),
        "Escape" => controls.tap(Tap::Back, None),
        "ArrowLeft" => step(event, (-1.0, 0.0)),
        "ArrowRight" => step(event, (1.0, 0.0)),
        "ArrowUp" => step(event, (0.0, -1.0)),
        "ArrowDown" => step(event, (0.0, 1.0)),
        _ => {}
    }
}

/// Moves the focus to the nearest control of the same group in a direction.
fn step(event: &KeyboardEvent, (right, down): (f64, f64)) {
    let from: Element = event_target(event);
    let Ok(Some(group)) = from.closest(".moai-sea, .moai-desk") else { return };
    let Ok(controls) = group.query_selector_all("[data-tap]") else { return };
    let (x, y) = centre(&from);
    let distance = |control: &Element| {
        let (to_x, to_y) = centre(control);
        let (ahead, aside) =
            ((to_x - x) * right + (to_y - y) * down, (to_x - x) * down + (to_y - y) * right);
        (ahead > 8.0).then_some((ahead + 2.0 * aside.abs()) as u32)
    };
    let candidates =
        (0..controls.length()).filter_map(|place| controls.get(place)?.dyn_into::<Element>().ok());
    let ahead = candidates.filter_map(|control| Some((distance(&control)?, control)));
    if let Some((_, nearest)) = ahead.min_by_key(|(distance, _)| *distance) {
        focus(nearest);
    }
    event.prevent_default();
}

pub(super) fn centre(element: &Element) -> (f64, f64) {
    let rect = element.get_bounding_client_rect();
    (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0)
}

/// When the control in focus has gone with the last choice, the next prompt takes the focus.
pub(super) fn keep_focus(controls: Controls) {
    Effect::new(move || {
        if controls.decision.read().is_some() {
            request_animation_frame(|| {
                let is_lost =
                    document().active_element().is_none_or(|held| held.tag_name() == "BODY");
                if let (true, Ok(Some(prompt))) =
                    (is_lost, document().query_selector(".moai-prompt"))
                {
                    focus(prompt);
                }
            });
        }
    });
}

/// The choices scroll, and a hint may mark one that is out of sight.
pub(super) fn keep_advice_in_sight(controls: Controls) {
    Effect::new(move || {
        if controls.advised.get().is_some() {
            request_animation_frame(|| {
                if let Ok(Some(control)) = document().query_selector(".moai [data-advised]") {
                    let options = ScrollIntoViewOptions::new();
                    options.set_block(ScrollLogicalPosition::Nearest);
                    control.scroll_into_view_with_scroll_into_view_options(&options);
                }
            });
        }
    });
}

fn focus(element: Element) {
    let _ = element.unchecked_into::<HtmlElement>().focus();
}
