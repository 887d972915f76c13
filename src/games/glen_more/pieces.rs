//! Small things that several parts of the table draw.

use cairn_core::{Message, Seat};
use cairn_glen_more_table::Amount;
use cairn_text::split_name;
use leptos::prelude::*;

use super::face;
use super::state::State;
use crate::games::sketch::Sketch;
use crate::platform::words::say;

/// One element with that face.
pub(super) fn picture(face: String) -> Sketch {
    Sketch::new("i", "pictured").with("data-face", &face)
}

/// A piece with a text beside it, mostly a number.
pub(super) fn beside(piece: &'static str, text: String) -> Sketch {
    Sketch::new("span", "gm-amount")
        .with("data-face", &face::piece(piece))
        .with("data-piece", piece)
        .flag("data-none", text == "0")
        .text(text)
}

pub(super) fn goods(goods: Vec<Amount>) -> Sketch {
    let amounts = goods.into_iter().map(|it| beside(it.piece, it.count.to_string()));
    Sketch::new("span", "gm-goods").with("aria-hidden", "true").children(amounts)
}

/// A name that can still be told from the others when it is cut short.
pub(super) fn name(state: State, seat: Seat) -> Sketch {
    let names: Vec<String> = state.seats().into_iter().map(|seat| state.name(seat)).collect();
    let (start, end) = split_name(&names, seat.index());
    let parts = [start, end].map(|part| Sketch::new("span", "").text(part));
    Sketch::new("span", "gm-name").with("dir", "auto").children(parts)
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
