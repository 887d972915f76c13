//! The keyboard's way round the table.

use cairn_glen_more::Phase;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::board::{Board, Selection};

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Takes the focus to where the turn goes on, for as long as the returned flag says that the
/// keyboard is in use.
pub(super) fn follow_turn(board: Board) -> StoredValue<bool> {
    let by_keyboard = StoredValue::new(false);
    Effect::new(move || {
        board.game.track();
        board.overlay.track();
        let (actor, selection) = (board.session.actor.get(), board.selection.get());
        let wanted: &[&str] = match selection {
            _ if actor.is_none() => return,
            Selection::Chain(_) if board.plan.read().is_some() => {
                &[".gm-spot[data-advised]", ".gm-spot[data-role=open]"]
            }
            Selection::Nothing if board.is_in(Phase::Take) => &[".gm-link[tabindex='0']"],
            Selection::Nothing => &[".gm-turn .gm-deed", ".gm-end"],
            _ => &[".gm-spot[data-role=target]", ".gm-turn .gm-deed", ".gm [aria-current=true]"],
        };
        request_animation_frame(move || {
            let is_ours = document().active_element().is_none_or(|focused| {
                focused.matches("body, .gm *").unwrap_or(false)
                    && !focused.matches(".gm-players *, .gm-market *").unwrap_or(false)
            });
            if by_keyboard.try_get_value() == Some(true)
                && is_ours
                && !crate::kit::is_sheet_open()
                && let Some(target) = wanted.iter().find_map(|selector| find(selector))
            {
                let _ = target.focus();
            }
        });
    });
    by_keyboard
}

/// Moves the focus by an arrow key, among the listener's buttons with `data-x` and `data-y`.
pub(super) fn rove(event: &KeyboardEvent) -> Option<()> {
    let (east, south) = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    let (x, y) = place_of(&event.target()?.dyn_into().ok()?)?;
    event.prevent_default();
    let group: Element = event.current_target()?.dyn_into().ok()?;
    let buttons = group.query_selector_all("[data-x]").ok()?;
    let buttons = (0..buttons.length()).filter_map(|index| buttons.get(index)?.dyn_into().ok());
    let ahead = buttons.filter_map(|button: Element| {
        let (to_x, to_y) = place_of(&button)?;
        let along = (to_x - x) * east + (to_y - y) * south;
        let aside = ((to_x - x) * south + (to_y - y) * east).abs();
        (along > 0).then_some((along + 2 * aside, button))
    });
    let (_, nearest) = ahead.min_by_key(|(distance, _)| *distance)?;
    nearest.unchecked_into::<HtmlElement>().focus().ok()
}

fn place_of(button: &Element) -> Option<(i32, i32)> {
    let number = |name| button.get_attribute(name)?.parse().ok();
    Some((number("data-x")?, number("data-y")?))
}
