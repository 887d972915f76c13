//! Small pieces that several parts of the table use.

use cairn_core::Seat;
use cairn_glen_more::{Gain, Tile};
use leptos::prelude::*;

use super::face::TileFace;
use crate::kit::{Art, sprite};

/// A symbol of `pieces.svg`.
pub(super) fn piece(id: &str) -> AnyView {
    view! { <Art id=format!("pieces.svg#{id}") /> }.into_any()
}

/// A number of pieces, as one piece and the number.
pub(super) fn amount(id: &str, count: impl ToString) -> AnyView {
    view! { <span class="gm-amount" data-piece=id.to_owned()>{piece(id)} {count.to_string()}</span> }
        .into_any()
}

/// A figure or a clan member, with its seat's colour and emblem.
pub(super) fn person(id: &str, seat: Seat) -> AnyView {
    view! {
        <svg class=format!("gm-person seat-{seat}") viewBox="0 0 24 24" aria-hidden="true">
            <use href=sprite(&format!("pieces.svg#{id}")) />
            <use href=sprite(&format!("pieces.svg#emblem-{seat}")) x="8.5" y="11" width="7" height="7" />
        </svg>
    }
    .into_any()
}

pub(super) fn tile_art(tile: Tile, placed: bool) -> AnyView {
    view! {
        <svg class="gm-tile" viewBox="0 0 100 100" aria-hidden="true">
            <TileFace tile placed />
        </svg>
    }
    .into_any()
}

/// The piece that stands for a gain, and how many of it.
pub(super) fn gain_piece(gain: Gain) -> (&'static str, u8) {
    match gain {
        Gain::Cube(resource) => (resource.id(), 1),
        Gain::Members(count) => ("member", count),
        Gain::Barrels(count) => ("barrel", count),
        Gain::Coins(count) => ("coin", count),
        Gain::Points(count) => ("point", count),
        Gain::Step => ("step", 1),
        Gain::Card => ("card", 1),
    }
}

/// The value of an attribute that is either there or not.
pub(super) fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("")
}

pub(super) fn note(class: &'static str, text: String) -> AnyView {
    view! { <p class=format!("gm-note {class}")>{text}</p> }.into_any()
}
