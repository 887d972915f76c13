//! How a player plays: what it does in a game, on average.

use cairn_arena::Played;
use cairn_core::{Options, Seat};
use cairn_glen_more::{GlenMore, Item, Move, Source};

pub(super) const MEASURES: [&str; 8] =
    ["tiles", "size penalty", "barrels", "chieftains", "cards", "sales", "purchases", "discards"];

pub(super) fn measure(
    played: &Played<GlenMore>,
    seat: Seat,
    options: Options,
) -> [usize; MEASURES.len()] {
    let (mut sales, mut purchases, mut discards) = (0, 0, 0);
    for (_, turn) in
        crate::lab::turns(played, options).into_iter().filter(|(before, _)| before.mover() == seat)
    {
        for mv in turn {
            match mv {
                Move::Sell(..) => sales += 1,
                Move::Discard(_) => discards += 1,
                Move::Take { payment, .. } | Move::Use(_, payment) => {
                    let is_bought = |item: &&Item| matches!(item, Item::Cube(_, Source::Market));
                    purchases += payment.items().iter().filter(is_bought).count();
                }
                _ => {}
            }
        }
    }
    let (clan, penalty) = (played.end.clan(seat), played.end.reckoning_now(seat).size);
    [
        clan.plots.len(),
        penalty.unsigned_abs().into(),
        clan.barrels.into(),
        clan.chieftains.into(),
        clan.cards.count().into(),
        sales,
        purchases,
        discards,
    ]
}
