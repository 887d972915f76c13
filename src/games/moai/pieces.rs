//! The pieces on the table. Each keeps its elements, and changes only their class and text.

use cairn_moai::Face;
use cairn_moai_table::{Meal, Piece};
use leptos::prelude::*;

use super::face::face_of;
use crate::games::sketch::{Sketch, sketched};

pub(super) fn piece(piece: impl Into<Signal<Piece>>) -> AnyView {
    changing_piece(piece.into())
}

pub(super) fn pieces(all: Vec<Piece>) -> Vec<AnyView> {
    all.into_iter().map(piece).collect()
}

fn changing_piece(piece: Signal<Piece>) -> AnyView {
    sketched(move || {
        let (piece, mut badge, mut style) = (piece.get(), None, None);
        match piece {
            Piece::Workers(pile) => badge = pile.badge(),
            Piece::Statue(height) => style = Some(format!("--height:{}", height.min(16))),
            _ => {}
        }
        let number = piece.number().map(|number| number.to_string()).unwrap_or_default();
        Sketch::new("span", &class_of(piece))
            .with("data-face", &face_of(piece))
            .with("aria-hidden", "true")
            .maybe("data-badge", badge.as_deref())
            .maybe("style", style.as_deref())
            .child(Sketch::new("b", "").text(number))
    })
}

fn class_of(piece: Piece) -> String {
    let kind = match piece {
        Piece::Workers(pile) => {
            let side = if pile.face == Face::Down { " is-down" } else { "" };
            let depth = if pile.count > 1 { " is-pile" } else { "" };
            let plan = if pile.is_planned { " is-planned" } else { "" };
            &format!("moai-worker seat-{}{side}{depth}{plan}", pile.seat)
        }
        Piece::Statue(_) => "moai-statue",
        Piece::FallenStatue(_) => "moai-statue is-fallen",
        Piece::Card(_) => "is-card",
        _ => "",
    };
    format!("pictured moai-piece {kind}")
}

/// A picture without a number, which never changes.
pub(super) fn picture(piece: Piece) -> AnyView {
    view! { <span class=class_of(piece) data-face=face_of(piece) /> }.into_any()
}

/// A symbol with a number.
pub(super) fn fact(symbol: &'static str, text: impl IntoAny) -> AnyView {
    view! { <span class="moai-fact">{picture(Piece::Symbol(symbol))} {text.into_any()}</span> }
        .into_any()
}

/// Food, then mouths.
pub(super) fn meal(meal: Signal<Meal>) -> AnyView {
    let food = move || match meal.get().larder {
        larder if larder.unseen_fishers > 0 => format!("{}+", larder.food),
        larder => larder.food.to_string(),
    };
    view! {
        <span class="moai-meal" class:is-short={move || meal.get().short > 0}>
            {fact("food", food)}
            {fact("mouth", move || meal.get().larder.mouths.to_string())}
        </span>
    }
    .into_any()
}
