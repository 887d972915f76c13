//! Small things that several parts of the table draw.

use cairn_core::{Message, Seat};
use cairn_glen_more_table::Amount;
use cairn_text::split_name;
use leptos::prelude::*;

use super::face;
use super::state::State;
use crate::platform::words::say;

/// One element with that face.
pub(super) fn picture(face: String) -> AnyView {
    view! { <i class="pictured" data-face=face /> }.into_any()
}

/// A piece with a text beside it, mostly a number.
pub(super) fn beside(piece: &'static str, text: String) -> AnyView {
    let is_none = text == "0";
    view! { <span class="gm-amount" data-face=face::piece(piece) data-piece=piece data-none=flag(is_none)>{text}</span> }.into_any()
}

pub(super) fn goods(goods: Vec<Amount>) -> AnyView {
    let amounts = goods.into_iter().map(|it| beside(it.piece, it.count.to_string())).collect_view();
    view! { <span class="gm-goods" aria-hidden="true">{amounts}</span> }.into_any()
}

/// A name that can still be told from the others when it is cut short.
pub(super) fn name(state: State, seat: Seat) -> AnyView {
    let names: Vec<String> = state.seats().into_iter().map(|seat| state.name(seat)).collect();
    let (start, end) = split_name(&names, seat.index());
    view! { <span class="gm-name" dir="auto"><span>{start}</span><span>{end}</span></span> }
        .into_any()
}

pub(super) fn note(text: String) -> AnyView {
    view! { <p class="gm-note muted">{text}</p> }.into_any()
}

pub(super) fn sentences(sentences: &[Message]) -> String {
    sentences.iter().map(say).collect::<Vec<_>>().join(" ")
}

/// The value of an attribute that is either there or not.
pub(super) fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("")
}

/// The value of an ARIA attribute that is left out unless it is true.
pub(super) fn truth(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}
