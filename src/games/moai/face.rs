//! The faces of cards, workers and statues: cached ones for the table, and whole pictures with
//! their numbers for the rules and the sheets.

use cairn_core::Seat;
pub(super) use cairn_learn::moai::{card_help, card_name, epoch_help, epoch_name, epoch_symbols};
use cairn_moai::{Card, EpochCard, EpochKind, Face, Strength};
use cairn_moai_table::Piece;
use leptos::prelude::*;

use crate::kit::{self, Detail, Drawing, seat_class};
use crate::platform::words::say;

const SQUARE: [u16; 2] = [48, 48];

/// A piece without its number, as the `data-face` of its element.
pub(super) fn face_of(piece: Piece) -> String {
    let symbol = |name: &str, size| symbol_face(name, size, Detail::Bitmap);
    match piece {
        Piece::Workers(pile) => {
            let (has_number, is_crowd) = (piece.number().is_some(), pile.count > 1);
            let key = format!("moai worker {} {has_number} {is_crowd}", pile.face == Face::Up);
            kit::face(&key, SQUARE, &seat_class(pile.seat), Detail::Bitmap, |figure| {
                if is_crowd {
                    figure.art("island.svg#worker-crowd", [0.0, 0.0, 48.0, 48.0]);
                }
                draw_worker(figure, pile.seat, pile.face, has_number);
            })
        }
        Piece::Emblem(seat) => {
            kit::face("moai emblem", SQUARE, &seat_class(seat), Detail::Bitmap, |disc| {
                disc.plate("face-plate", [5.0, 5.0, 38.0, 38.0], 19.0);
                disc.art(&format!("pieces.svg#emblem-{seat}"), [11.0, 10.5, 26.0, 26.0]);
            })
        }
        Piece::Card(card) => symbol(&format!("card-{card}"), [45, 63]),
        Piece::Scenery(kind) => symbol(&format!("epoch-{}", kind.name()), [72, 54]),
        Piece::Statue(_) => symbol("statue", [35, 63]),
        Piece::FallenStatue(_) => symbol("statue-fallen", [45, 25]),
        Piece::Symbol(name @ ("tree" | "stump" | "crag" | "boat")) => symbol(name, [80, 80]),
        Piece::Symbol(name) => symbol(name, [40, 40]),
    }
}

/// A symbol of the island's sprite that stays crisp however large.
pub(super) fn large(name: &str, size: [u16; 2]) -> String {
    symbol_face(name, size, Detail::Vector)
}

fn symbol_face(name: &str, size: [u16; 2], detail: Detail) -> String {
    kit::face(&format!("moai {name}"), size, "", detail, |face| {
        face.art(&format!("island.svg#{name}"), [0.0, 0.0, size[0].into(), size[1].into()]);
    })
}

/// An islander in the seat's colour, with its emblem. Face down, they have turned their back.
fn draw_worker(figure: &mut Drawing, seat: Seat, face: Face, has_number: bool) {
    let emblem = format!("pieces.svg#emblem-{seat}");
    let side = if face == Face::Up { "island.svg#worker" } else { "island.svg#worker-down" };
    figure.art(side, [0.0, 0.0, 48.0, 48.0]);
    if has_number {
        figure.plate("face-plate", [34.0, 33.5, 13.5, 13.5], 7.0);
        figure.art(&emblem, [36.0, 35.3, 9.5, 9.5]);
    } else {
        figure.plate("face-plate", [14.5, 25.0, 19.0, 19.0], 9.5);
        figure.art(&emblem, [17.5, 27.8, 13.0, 13.0]);
    }
}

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

/// Face up, 48 by 48.
#[component]
pub(crate) fn WorkerFace(seat: Seat, strength: Option<Strength>) -> impl IntoView {
    let mut figure = Drawing::default();
    draw_worker(&mut figure, seat, Face::Up, true);
    figure.text(strength.map_or(0, Strength::get).to_string(), [24.0, 34.0], 23.0);
    figure.into_picture(format!("face-worker {}", seat_class(seat)), 48, 48)
}

/// 48 by 84, with its height on the plinth. A taller statue is drawn taller.
#[component]
pub(crate) fn StatueFace(height: u8) -> impl IntoView {
    let mut face = Drawing::default();
    let drawn = (42.0 + f32::from(height) * 1.6).min(68.0);
    face.art("island.svg#statue", [0.0, 68.0 - drawn, 48.0, drawn]);
    face.plate("face-plate", [7.0, 62.0, 34.0, 21.0], 5.0);
    face.text(height.to_string(), [24.0, 72.5], 19.0);
    face.into_picture("face-statue".to_owned(), 48, 84)
}
