use super::{EpochCards, FallenStatue, Numbers, card};
use crate::EpochKind::{Admiral, Boat, Calm, Erosion, Fire, Sickness, Topple};
use crate::{Cards, Crew, EpochCard, Statues};

impl Numbers {
    /// Our first design, which a record without a set's option is played with.
    pub const PLAIN: Self = Self {
        option: None,
        workers: Crew::of([6, 6, 6]),
        starting_workers: Crew::of([3, 3, 3]),
        cards: Cards::of([12, 11, 9, 8]),
        starting_hand: 5,
        epoch_cards: EpochCards::of(EPOCH_CARDS),
        statues: Statues::of(&[
            3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15, 16,
        ]),
        fallen_statue: FallenStatue::Half,
        forest_spaces: 6,
        volcano_spaces: 6,
        fields: 15,
        ruined_fields: [8, 5, 2, 0],
        spare_fields: 2,
    };
}

const EPOCH_CARDS: &[EpochCard] = &[
    card(Calm, 1, 'a', [1, 3, 4]),
    card(Calm, 1, 'b', [1, 2, 5]),
    card(Calm, 1, 'c', [1, 4, 3]),
    card(Calm, 1, 'd', [1, 1, 6]),
    card(Calm, 1, 'e', [0, 3, 6]),
    card(Boat, 1, 'a', [1, 2, 3]),
    card(Boat, 1, 'b', [1, 1, 4]),
    card(Boat, 1, 'c', [1, 2, 4]),
    card(Boat, 1, 'd', [0, 3, 3]),
    card(Erosion, 1, 'a', [1, 1, 4]),
    card(Erosion, 1, 'b', [1, 2, 3]),
    card(Fire, 1, 'a', [1, 1, 3]),
    card(Fire, 1, 'b', [0, 2, 4]),
    card(Sickness, 1, ' ', [1, 1, 3]),
    card(Calm, 2, ' ', [1, 3, 5]),
    card(Boat, 2, 'a', [1, 1, 4]),
    card(Boat, 2, 'b', [1, 2, 3]),
    card(Erosion, 2, 'a', [1, 1, 4]),
    card(Erosion, 2, 'b', [1, 2, 3]),
    card(Erosion, 2, 'c', [0, 2, 5]),
    card(Erosion, 2, 'd', [0, 3, 3]),
    card(Fire, 2, 'a', [1, 1, 3]),
    card(Fire, 2, 'b', [1, 2, 4]),
    card(Fire, 2, 'c', [0, 3, 4]),
    card(Sickness, 2, 'a', [1, 1, 4]),
    card(Sickness, 2, 'b', [1, 2, 2]),
    card(Sickness, 2, 'c', [0, 1, 5]),
    card(Sickness, 2, 'd', [0, 3, 3]),
    card(Erosion, 3, 'a', [1, 2, 4]),
    card(Erosion, 3, 'b', [0, 3, 5]),
    card(Fire, 3, ' ', [1, 2, 4]),
    card(Sickness, 3, ' ', [1, 2, 3]),
    card(Topple, 3, 'a', [0, 1, 3]),
    card(Topple, 3, 'b', [0, 1, 4]),
    card(Topple, 3, 'c', [0, 2, 2]),
    card(Admiral, 3, ' ', [0, 0, 0]),
];
