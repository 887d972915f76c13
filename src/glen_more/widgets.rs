//! Small pieces that several parts of the table use.

use cairn_core::{Seat, message};
use cairn_glen_more::{Gain, Move, Tile};
use cairn_glen_more_assist::{Offer, words};
use leptos::prelude::*;

use super::board::Board;
use super::face::TileFace;
use crate::text::say;
use crate::ui::Art;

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
            <use href=format!("art/pieces.svg#{id}") />
            <use href=format!("art/pieces.svg#emblem-{seat}") x="8.5" y="11" width="7" height="7" />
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

/// A wide button of the turn panel: a picture and a line of text.
pub(super) struct Deed {
    pub(super) picture: AnyView,
    pub(super) text: String,
    /// What it comes to, as a record writes it.
    pub(super) mv: Option<Move>,
    pub(super) is_advised: bool,
}

impl Deed {
    pub(super) fn new(picture: AnyView, text: String) -> Self {
        Self { picture, text, mv: None, is_advised: false }
    }

    pub(super) fn on_press(self, press: impl Fn() + 'static) -> AnyView {
        self.button(Box::new(press))
    }

    /// Plays `moves`, and is marked if the advice begins with them.
    pub(super) fn playing(mut self, board: Board, moves: Vec<Move>) -> AnyView {
        self.is_advised = board.session.advice.read().starts_with(&moves);
        self.mv = moves.last().copied();
        self.on_press(move || board.play(&moves))
    }

    fn button(self, press: Box<dyn Fn()>) -> AnyView {
        view! {
            <button
                type="button"
                class="gm-deed"
                data-move=self.mv.map(|mv| mv.to_string())
                data-advised=flag(self.is_advised)
                on:click=move |_| press()
            >
                {self.picture}
                <span>{self.text}</span>
            </button>
        }
        .into_any()
    }
}

/// With its tile if `is_named`, as where offers of several tiles stand together.
pub(super) fn offer_button(board: Board, offer: Offer, is_named: bool) -> AnyView {
    let words = words::offer(&offer);
    let deed = if is_named {
        let named = message!("gm-named", name = words::tile(offer.tile), text = words);
        Deed::new(tile_art(offer.tile, true), say(&named))
    } else {
        Deed::new(piece(gain_piece(offer.gain).0), say(&words))
    };
    deed.playing(board, offer.moves)
}
