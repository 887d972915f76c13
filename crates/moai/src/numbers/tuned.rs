use super::{EpochCards, Numbers, TUNED, card};
use crate::EpochKind::{Admiral, Boat, Calm, Erosion, Fire, Sickness, Topple};
use crate::{Cards, EpochCard, Statues};

impl Numbers {
    /// Tuned by self-play: more food, fewer raids, epoch cards that are worth a bid, and statues
    /// that a clan can reach. Its starting hand and ruined fields are not the published ones.
    pub const TUNED: Self = Self {
        option: Some(TUNED),
        cards: Cards::of([12, 12, 11, 5]),
        starting_hand: 6,
        epoch_cards: EpochCards::of(EPOCH_CARDS),
        statues: Statues::of(&[
            4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 11, 12, 13, 14,
        ]),
        ruined_fields: [6, 3, 1, 0],
        spare_fields: 4,
        ..Self::PLAIN
    };
}

const EPOCH_CARDS: &[EpochCard] = &[
    card(Calm, 1, 'a', [1, 5, 5]),
    card(Calm, 1, 'b', [0, 4, 6]),
    card(Calm, 1, 'c', [1, 5, 4]),
    card(Calm, 1, 'd', [1, 1, 3]),
    card(Calm, 1, 'e', [0, 5, 6]),
    card(Boat, 1, 'a', [1, 3, 4]),
    card(Boat, 1, 'b', [1, 1, 3]),
    card(Boat, 1, 'c', [1, 3, 5]),
    card(Boat, 1, 'd', [0, 4, 4]),
    card(Erosion, 1, 'a', [1, 1, 3]),
    card(Erosion, 1, 'b', [1, 3, 4]),
    card(Fire, 1, 'a', [1, 1, 3]),
    card(Fire, 1, 'b', [0, 3, 5]),
    card(Sickness, 1, ' ', [1, 1, 3]),
    card(Calm, 2, ' ', [0, 5, 6]),
    card(Boat, 2, 'a', [1, 2, 4]),
    card(Boat, 2, 'b', [1, 4, 4]),
    card(Erosion, 2, 'a', [1, 1, 3]),
    card(Erosion, 2, 'b', [1, 4, 5]),
    card(Erosion, 2, 'c', [0, 4, 6]),
    card(Erosion, 2, 'd', [0, 2, 3]),
    card(Fire, 2, 'a', [1, 1, 3]),
    card(Fire, 2, 'b', [1, 3, 5]),
    card(Fire, 2, 'c', [0, 4, 5]),
    card(Sickness, 2, 'a', [1, 2, 4]),
    card(Sickness, 2, 'b', [1, 1, 2]),
    card(Sickness, 2, 'c', [0, 3, 5]),
    card(Sickness, 2, 'd', [0, 3, 3]),
    card(Erosion, 3, 'a', [1, 4, 5]),
    card(Erosion, 3, 'b', [0, 4, 6]),
    card(Fire, 3, ' ', [1, 2, 4]),
    card(Sickness, 3, ' ', [1, 2, 3]),
    card(Topple, 3, 'a', [0, 1, 3]),
    card(Topple, 3, 'b', [0, 2, 4]),
    card(Topple, 3, 'c', [0, 2, 2]),
    card(Admiral, 3, ' ', [0, 0, 0]),
];
