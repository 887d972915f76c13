//! The buttons of the turn panel.

use cairn_glen_more::{Item, Move, Source};
use cairn_glen_more_assist::{Offer, words};
use leptos::prelude::*;

use super::board::Board;
use super::widgets::{amount, flag, gain_piece, piece, tile_art};
use crate::platform::words::{say, t};

pub(super) struct Deed {
    picture: AnyView,
    text: String,
    shape: Shape,
    /// What it comes to, as a record writes it.
    mv: Option<Move>,
    is_advised: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A line of its own.
    Wide,
    /// Shares its line.
    Narrow,
    /// Shares its line, and says it all in pictures: the text is for screen readers.
    Pictured,
}

impl Deed {
    pub(super) fn new(shape: Shape, picture: AnyView, text: String) -> Self {
        Self { picture, text, shape, mv: None, is_advised: false }
    }

    /// It is marked if the advice begins with `moves`.
    pub(super) fn standing_for(self, board: Board, moves: &[Move]) -> Self {
        let is_advised = board.session.advice.read().starts_with(moves);
        Self { is_advised, mv: moves.last().copied(), ..self }
    }

    pub(super) fn playing(self, board: Board, moves: Vec<Move>) -> AnyView {
        self.standing_for(board, &moves).on_press(move || board.play(&moves))
    }

    pub(super) fn on_press(self, press: impl Fn() + 'static) -> AnyView {
        self.button(Box::new(press))
    }

    fn button(self, press: Box<dyn Fn()>) -> AnyView {
        let class = match self.shape {
            Shape::Wide => "gm-deed",
            Shape::Narrow => "gm-deed narrow",
            Shape::Pictured => "gm-deed narrow pictured",
        };
        let label = (self.shape == Shape::Pictured).then(|| self.text.clone());
        let text = label.is_none().then(|| view! { <span>{self.text}</span> });
        view! {
            <button
                type="button"
                class=class
                title=label.clone()
                aria-label=label
                data-move=self.mv.map(|mv| mv.to_string())
                data-advised=flag(self.is_advised)
                on:click=move |_| press()
            >
                {self.picture}
                {text}
            </button>
        }
        .into_any()
    }
}

/// An offer among those of other tiles, so with its own tile.
pub(super) fn named_offer(board: Board, offer: Offer) -> AnyView {
    let text = t!("gm-named", name = words::tile(offer.tile), text = words::offer(&offer));
    let tile = tile_art(offer.tile, true);
    let deed = if offer.payment.items().is_empty() && offer.sale.moves.is_empty() {
        Deed::new(Shape::Pictured, vec![tile, equation(&offer)].into_any(), text)
    } else {
        Deed::new(Shape::Wide, tile, text)
    };
    deed.playing(board, offer.moves)
}

/// One of the selected tile's offers.
pub(super) fn offer_button(board: Board, offer: Offer, shape: Shape) -> AnyView {
    let picture = match shape {
        Shape::Pictured => equation(&offer),
        _ => piece(gain_piece(offer.gain).0),
    };
    Deed::new(shape, picture, say(&words::offer(&offer))).playing(board, offer.moves)
}

/// What an offer takes, one's own cubes and coins, and what it gives.
fn equation(offer: &Offer) -> AnyView {
    let own = offer.payment.items().iter().filter_map(|item| match item {
        Item::Cube(cube, Source::Tile(_)) => Some(*cube),
        _ => None,
    });
    let mut parts: Vec<AnyView> = own.map(|cube| piece(cube.id())).collect();
    parts.extend((offer.coins > 0).then(|| amount("coin", offer.coins)));
    let (id, count) = gain_piece(offer.gain);
    let arrow = if parts.is_empty() { "+" } else { "›" };
    view! { <span class="gm-equation">{parts} <b>{arrow} {count}</b> {piece(id)}</span> }.into_any()
}
