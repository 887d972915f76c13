//! What a seat did in a game, in counts.

use cairn_arena::Played;
use cairn_bots::Leaning;
use cairn_core::Seat;
use cairn_moai::{Moai, Move, Zone};

use crate::subject::moves_of;

pub(super) const MEASURES: [&str; 6] =
    ["statues", "workers", "workers lost", "bids above 0", "raids", "swaps"];

pub(super) fn measure(played: &Played<Moai>, seat: Seat) -> [usize; MEASURES.len()] {
    let moves: Vec<Move> = moves_of(played, seat).map(|(_, mv)| mv).collect();
    let count = |counts: fn(&Move) -> bool| moves.iter().filter(|mv| counts(mv)).count();
    [
        count(|mv| matches!(mv, Move::Carve(_))),
        played.end().position().clan(seat).living().into(),
        count(|mv| matches!(mv, Move::Lose(_))),
        count(|mv| matches!(mv, Move::Bid(cards) if cards.total() > 0)),
        count(|mv| matches!(mv, Move::Raid(..))),
        count(|mv| matches!(mv, Move::Swap(..))),
    ]
}

pub(super) fn indulgence(leaning: Leaning, played: &Played<Moai>, seat: Seat) -> usize {
    let count = |(before, mv): (Moai, Move)| -> usize {
        let has_wood = |space| before.position().island().wood.has(space);
        match (leaning, mv) {
            (Leaning::Food, Move::Place(_, space)) => {
                matches!(space.zone(), Zone::Fields | Zone::Boats).into()
            }
            (Leaning::Wood, Move::Place(_, space)) => has_wood(space).into(),
            (Leaning::Statues, Move::Place(_, space)) => (space.zone() == Zone::Volcano).into(),
            (Leaning::Bids, Move::Bid(cards)) => cards.count().into(),
            (Leaning::Raids, Move::Raid(..)) => 1,
            (Leaning::Bluffs, Move::Place(strength, space)) => {
                (strength.get() == 1 && has_wood(space)).into()
            }
            _ => 0,
        }
    };
    moves_of(played, seat).map(count).sum()
}
