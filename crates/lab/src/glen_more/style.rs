//! What a seat did in a game, in counts.

use cairn_arena::Played;
use cairn_bots::Leaning;
use cairn_core::Seat;
use cairn_glen_more::{Event, GlenMore, Item, Kind, Move, Source};

use crate::subject::moves_of;

pub(super) const MEASURES: [&str; 9] = [
    "tiles",
    "size penalty",
    "points at the scorings",
    "barrels",
    "chieftains",
    "cards",
    "sales",
    "purchases",
    "discards",
];

pub(super) fn measure(played: &Played<GlenMore>, seat: Seat) -> [usize; MEASURES.len()] {
    let (mut sales, mut purchases, mut discards) = (0, 0, 0);
    for (_, mv) in moves_of(played, seat) {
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
    let scored = played.record.replay().flat_map(|step| step.events).map(|event| match event {
        Event::Scored(scoring) => usize::from(scoring.total(seat)),
        _ => 0,
    });
    let (clan, penalty) = (played.end().clan(seat), played.end().reckoning_now(seat).size);
    [
        clan.plots.len(),
        penalty.unsigned_abs().into(),
        scored.sum(),
        clan.barrels.into(),
        clan.chieftains.into(),
        clan.cards.count().into(),
        sales,
        purchases,
        discards,
    ]
}

pub(super) fn indulgence(leaning: Leaning, played: &Played<GlenMore>, seat: Seat) -> usize {
    use Kind::*;
    let (clan, territory) = (played.end().clan(seat), played.end().territory(seat));
    let tiles = |kinds: &[Kind]| {
        let plots = territory.plots().iter();
        plots.filter(|&plot| kinds.contains(&territory.tile(plot).kind())).count()
    };
    match leaning {
        Leaning::Herds => tiles(&[Meadow, Pasture, SheepButcher, CattleButcher, MixedButcher]),
        Leaning::Clan => clan.chieftains.into(),
        Leaning::Whisky => clan.barrels.into(),
        Leaning::Fairs => tiles(&[SmallFair, MiddleFair, LargeFair]),
        Leaning::Places => clan.cards.count().into(),
        _ => clan.plots.len(),
    }
}
