//! The faces of cards, workers and statues. Each is a picture that fills the width of its box.

use cairn_core::Seat;
pub(crate) use cairn_learn::moai::{card_help, card_name, epoch_help, epoch_name, epoch_symbols};
use cairn_moai::{Card, EpochCard, EpochKind, Face, Strength};
use leptos::prelude::*;

use crate::kit::Drawing;
use crate::kit::seat_class;
use crate::platform::words::say;

/// 90 by 126: its name, its scene, and wood, cards and withdrawals along the foot.
#[component]
pub(crate) fn EpochFace(card: EpochCard) -> impl IntoView {
    let (mut face, kind) = (Drawing::default(), card.kind());
    let plate = if kind.is_disaster() { "face-plate face-disaster" } else { "face-plate" };
    face.plate(plate, [1.0, 1.0, 88.0, 124.0], 8.0);
    face.text(say(&epoch_name(kind)), [45.0, 12.5], 14.0);
    face.art(&format!("island.svg#epoch-{}", kind.name()), [5.0, 22.0, 80.0, 55.0]);
    if kind == EpochKind::Admiral {
        face.art("pieces.svg#point", [29.0, 85.0, 32.0, 32.0]);
    } else {
        let tree = if card.wood > 0 { "tree" } else { "stump" };
        let symbols = [(tree, card.wood), ("hand", card.cards), ("withdraw", card.withdraw)];
        for ((symbol, number), centre) in symbols.into_iter().zip([18.0, 45.0, 72.0]) {
            face.art(&format!("island.svg#{symbol}"), [centre - 12.0, 79.0, 24.0, 24.0]);
            face.text(number.to_string(), [centre, 113.0], 19.0);
        }
    }
    face.into_picture("face-card".to_owned(), 90, 126)
}

/// A Rapa Nui card, 60 by 84.
#[component]
pub(crate) fn CardFace(card: Card) -> impl IntoView {
    let mut face = Drawing::default();
    let whole = [0.0, 0.0, 60.0, 84.0];
    match card.strength() {
        Some(strength) => {
            face.art(&format!("island.svg#card-{}", strength.get()), whole);
            face.text(strength.get().to_string(), [30.0, 33.0], 34.0);
        }
        None => face.art("island.svg#card-raid", whole),
    }
    face.into_picture("face-card".to_owned(), 60, 84)
}

/// A disc in the seat's colour, with its emblem. Face up it is light; face down it is solid, and
/// shows a strength only to its owner.
#[component]
pub(crate) fn WorkerFace(
    seat: Seat,
    strength: Option<Strength>,
    #[prop(default = Face::Up)] face: Face,
) -> impl IntoView {
    let is_up = face == Face::Up && strength.is_some();
    let (mut disc, emblem) = (Drawing::default(), format!("pieces.svg#emblem-{seat}"));
    disc.art(
        if is_up { "island.svg#worker" } else { "island.svg#worker-down" },
        [0.0, 0.0, 48.0, 48.0],
    );
    match strength {
        Some(strength) => {
            disc.text(strength.get().to_string(), [24.0, 24.0], 26.0);
            disc.plate("face-plate", [31.5, 31.5, 16.0, 16.0], 8.0);
            disc.art(&emblem, [34.5, 34.0, 10.0, 10.0]);
        }
        None => {
            disc.plate("face-plate", [13.0, 13.0, 22.0, 22.0], 11.0);
            disc.art(&emblem, [17.0, 16.5, 14.0, 14.0]);
        }
    }
    let side = if is_up { "" } else { "face-down" };
    disc.into_picture(format!("face-worker {side} {}", seat_class(seat)), 48, 48)
}

/// 48 by 84, with its height on the plinth. A taller statue is drawn taller.
#[component]
pub(crate) fn StatueFace(height: u8, #[prop(optional)] fallen: bool) -> impl IntoView {
    let mut face = Drawing::default();
    let drawn = (42.0 + f32::from(height) * 1.6).min(68.0);
    match fallen {
        true => face.art("island.svg#statue-fallen", [0.0, 38.0, 48.0, 27.0]),
        false => face.art("island.svg#statue", [0.0, 68.0 - drawn, 48.0, drawn]),
    }
    let plate = if fallen { "face-plate face-disaster" } else { "face-plate" };
    face.plate(plate, [7.0, 62.0, 34.0, 21.0], 5.0);
    face.text(height.to_string(), [24.0, 72.5], 19.0);
    face.into_picture("face-statue".to_owned(), 48, 84)
}
