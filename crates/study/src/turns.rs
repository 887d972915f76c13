use cairn_core::{Message, Record, Seat};

use crate::Studied;

/// What a review judges: a whole turn or, in a game with secrets, one move that had an alternative.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// How many moves of the record come before it.
    pub start: usize,
    pub end: usize,
    /// From 1, over all seats.
    pub number: usize,
    /// The scoring that comes next, or the round.
    pub stage: u8,
    /// "Turn 12", "Round 3, Placing".
    pub label: Message,
}

/// The finished turns of `record`.
pub fn turns<G: Studied>(record: &Record<G>) -> Vec<Turn> {
    let (mut position, mut turns, mut open) = (record.start(), Vec::new(), None);
    for (start, &mv) in record.moves().iter().enumerate() {
        if let Some(seat) = position.next().seat()
            && open.is_none()
            && (!G::HAS_SECRETS || position.legal_moves().len() > 1)
        {
            let number = turns.len() + 1;
            let (stage, label) = (position.stage(), position.turn_label(number));
            open = Some(Turn { seat, start, end: start, number, stage, label });
        }
        position.play(mv).expect("a record holds only legal moves");
        if G::HAS_SECRETS || G::ends_turn(mv) {
            turns.extend(open.take().map(|turn| Turn { end: start + 1, ..turn }));
        }
    }
    turns
}
