//! The pieces on the table. Each keeps its elements, and changes only their class and text.

use std::time::Duration;

use cairn_moai::Face;
use cairn_moai_table::{Meal, Piece};
use leptos::prelude::*;

use super::face::image_of;

pub(super) fn piece(piece: impl Into<Signal<Piece>>) -> AnyView {
    changing_piece(piece.into())
}

pub(super) fn pieces(all: Vec<Piece>) -> Vec<AnyView> {
    all.into_iter().map(piece).collect()
}

fn changing_piece(piece: Signal<Piece>) -> AnyView {
    let badge = move || match piece.get() {
        Piece::Workers(pile) => pile.badge(),
        _ => None,
    };
    let style = move || {
        let image = image_of(piece.get());
        match piece.get() {
            Piece::Statue(height) => {
                format!("background-image:{image};--height:{}", height.min(16))
            }
            _ => format!("background-image:{image}"),
        }
    };
    let number = move || piece.get().number().map(|number| number.to_string()).unwrap_or_default();
    view! {
        <span class=move || class_of(piece.get()) data-badge=badge style=style aria-hidden="true">
            <b>{number}</b>
        </span>
    }
    .into_any()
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

/// Has the faces drawn that later moves will need, one at a time, so that no tap waits for one.
pub(super) fn prepare_faces(mut pieces: Vec<Piece>) {
    let draw_next = move || {
        if let Some(piece) = pieces.pop() {
            untrack(|| image_of(piece));
            prepare_faces(pieces);
        }
    };
    set_timeout(draw_next, Duration::from_millis(30));
}

/// A picture without a number, which never changes.
pub(super) fn picture(piece: Piece) -> AnyView {
    view! { <span class=class_of(piece) style:background-image=move || image_of(piece) /> }
        .into_any()
}

/// A symbol with a number.
pub(super) fn fact(symbol: &'static str, text: impl IntoAny) -> AnyView {
    view! { <span class="moai-fact">{picture(Piece::Symbol(symbol))} {text.into_any()}</span> }
        .into_any()
}

/// Food, then mouths.
pub(super) fn meal(meal: Memo<Meal>) -> AnyView {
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

/// One view for each place in a list. It stays when the list changes, and shows what is now in its
/// place: so an element's identity tells nothing of which worker it is.
pub(super) fn by_place<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    show: impl Fn(Memo<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let at = move |place: usize| {
        // A view whose place has just gone may be asked once more before it is dropped.
        let item = move |last: Option<&T>| items.read().get(place).or(last).cloned();
        show(Memo::new(move |last| item(last).expect("a place begins with an item")))
    };
    places(Memo::new(move |_| items.read().len()), std::sync::Arc::new(at))
}

fn places(
    count: Memo<usize>,
    at: std::sync::Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    view! { <For each=move || 0..count.get() key=|place| *place children=move |place| at(place) /> }
        .into_any()
}
