//! Takes the keyboard's focus to where the turn goes on.

use cairn_glen_more::Phase;
use cairn_glen_more_table::Selection;
use leptos::prelude::*;

use super::state::State;
use crate::games::spoken::speak_now;
use crate::kit::{focus_first, is_sheet_open};

const CHOICE: &str = ".gm-choice:not([hidden])";

pub(super) fn follow_turn(state: State) {
    Effect::new(move || {
        state.settled.track();
        state.sheet.track();
        let (can_act, selection) = (state.can_act.get(), state.selection.get());
        let wanted: &[&str] = match selection {
            _ if !can_act => return,
            Selection::Chain(_) if state.plan.read().is_some() => {
                &[".gm-cell[data-advised]", ".gm-cell[data-role=open]"]
            }
            Selection::Nothing if state.is_in(Phase::Take) => &[".gm-link[tabindex='0']"],
            Selection::Nothing => &[CHOICE, ".gm-end"],
            _ => &[".gm-cell[data-role=target]", CHOICE, ".gm [aria-current=true]"],
        };
        if state.by_keyboard.get_value() {
            request_animation_frame(move || take_focus(wanted));
        }
    });
}

fn take_focus(selectors: &[&str]) {
    let is_ours = document().active_element().is_none_or(|focused| {
        focused.matches("body, .gm *").unwrap_or(false)
            && !focused.matches(".gm-players *, .gm-market *, .gm-aside *").unwrap_or(false)
    });
    if is_ours && !is_sheet_open() {
        speak_now();
        focus_first(selectors);
    }
}
