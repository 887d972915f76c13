//! Where two games of one deal went different ways.

use cairn_coach::{Studied, Turn, turns};
use cairn_core::{Message, Record, Seat};
use cairn_games::AnyRecord;

/// The first turn that ended otherwise. One that only took its gains in another order did not.
#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// "Turn 12", "Round 3 (Placing)".
    pub label: Message,
    /// Whose turn it was.
    pub seat: Seat,
    /// How many moves of the first game come before it.
    pub start: usize,
}

/// `None` if they went alike for as long as both were played.
pub fn parting(one: &AnyRecord, other: &AnyRecord) -> Option<Parting> {
    match (one, other) {
        (AnyRecord::GlenMore(one), AnyRecord::GlenMore(other)) => of(one, other),
        (AnyRecord::Moai(one), AnyRecord::Moai(other)) => of(one, other),
        _ => None,
    }
}

fn of<G: Studied>(one: &Record<G>, other: &Record<G>) -> Option<Parting> {
    let mut pairs = outcomes(one).zip(outcomes(other));
    let ((turn, _), _) = pairs.find(|((_, one), (_, other))| one != other)?;
    Some(Parting { label: turn.label, seat: turn.seat, start: turn.start })
}

/// Each turn, and the position after it.
fn outcomes<G: Studied>(record: &Record<G>) -> impl Iterator<Item = (Turn, G)> {
    let mut replay = record.replay();
    turns(record).into_iter().filter_map(move |turn| {
        let last = replay.find(|played| played.place + 1 == turn.end)?;
        Some((turn, last.after))
    })
}
