//! Play by keyboard: arrow keys between spaces and choices, digits for the reserve, and a focus
//! that is never lost.

use cairn_moai::Strength;
use cairn_moai_table::Tap;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::controls::Controls;
use crate::kit::{focus_first, shortcut, walk_by_arrows};
use crate::platform::paint::after_paint;

pub(super) fn on_key(controls: Controls, event: &KeyboardEvent) {
    if controls.session.looking_at.get_untracked().is_some() {
        return;
    }
    let pick = |strength| controls.tap(Tap::Reserve(strength), None);
    match shortcut(event).as_str() {
        "1" => pick(Strength::One),
        "2" => pick(Strength::Two),
        "3" => pick(Strength::Three),
        "Escape" => controls.tap(Tap::Back, None),
        _ => drop(walk_by_arrows(event, ".moai-sea, .moai-offer, .moai-desk", "[data-tap]")),
    }
}

/// When the control in focus has gone with the last choice, the next prompt takes the focus.
pub(super) fn keep_focus(controls: Controls) {
    Effect::new(move || {
        if controls.decision.read().is_some() {
            after_paint(|| {
                if document().active_element().is_none_or(|held| held.tag_name() == "BODY") {
                    focus_first(&[".moai-prompt"]);
                }
            });
        }
    });
}

/// The choices scroll, and a hint may mark one that is out of sight.
pub(super) fn keep_advice_in_sight(controls: Controls) {
    Effect::new(move || {
        if controls.advised.get().is_some() {
            after_paint(|| {
                if let Ok(Some(control)) = document().query_selector(".moai-choice[data-advised]") {
                    let options = ScrollIntoViewOptions::new();
                    options.set_block(ScrollLogicalPosition::Nearest);
                    control.scroll_into_view_with_scroll_into_view_options(&options);
                }
            });
        }
    });
}
