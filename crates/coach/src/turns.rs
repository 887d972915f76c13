use cairn_core::{Message, Next, Record, Replayed, Seat};

use crate::Studied;

/// What a review judges: a whole turn or, in a game with secrets, one move that had an alternative.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// How many moves of the record come before it.
    pub start: usize,
    pub end: usize,
    /// From 1, over all seats. While secrets are kept it counts the seat's own turns alone, or it
    /// would tell whether a rival had a choice.
    pub number: usize,
    /// The scoring that comes next, or the round.
    pub stage: u8,
    /// "Turn 12", "Round 3, Placing".
    pub label: Message,
}

/// The finished turns of `record`, but for those that the computer played for a seat that resigned.
pub fn turns<G: Studied>(record: &Record<G>) -> Vec<Turn> {
    let keeps_secrets = G::HAS_SECRETS && record.position().next() != Next::Over;
    let has_resigned =
        |seat, start| record.resignations().iter().any(|it| it.seat == seat && it.after <= start);
    let (mut turns, mut open) = (Vec::<Turn>::new(), None);
    for Replayed { place: start, before: position, mv, .. } in record.replay() {
        if let Some(seat) = position.next().seat()
            && open.is_none()
            && (!G::HAS_SECRETS || position.legal_moves().len() > 1)
        {
            let number =
                1 + turns.iter().filter(|turn| !keeps_secrets || turn.seat == seat).count();
            let (stage, label) = (position.stage(), position.turn_label(number));
            open = Some(Turn { seat, start, end: start, number, stage, label });
        }
        if G::HAS_SECRETS || G::ends_turn(mv) {
            turns.extend(open.take().map(|turn| Turn { end: start + 1, ..turn }));
        }
    }
    turns.retain(|turn| !has_resigned(turn.seat, turn.end - 1));
    turns
}
