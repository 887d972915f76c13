use super::{EpochCards, Numbers, STANDARD, card};
use crate::EpochKind::{Admiral, Boat, Calm, Erosion, Fire, Sickness, Topple};
use crate::{Cards, EpochCard};

impl Numbers {
    /// The app's usual set. It keeps every published number, and ours are tuned by self-play.
    pub const STANDARD: Self = Self {
        option: Some(STANDARD),
        cards: Cards::of([12, 12, 12, 4]),
        epoch_cards: EpochCards::of(EPOCH_CARDS),
        statues: Self::TUNED.statues,
        fields: 17,
        spare_fields: 5,
        ..Self::PLAIN
    };
}

/// No disaster comes in the first epoch. About half of the cards are worth a bid: they deal many
/// cards, and leave most workers on the fields and spaces that they hold.
const EPOCH_CARDS: &[EpochCard] = &[
    card(Calm, 1, 'a', [1, 5, 2]),
    card(Calm, 1, 'b', [0, 5, 3]),
    card(Calm, 1, 'c', [1, 5, 3]),
    card(Calm, 1, 'd', [1, 2, 5]),
    card(Calm, 1, 'e', [0, 2, 5]),
    card(Calm, 1, 'f', [1, 1, 5]),
    card(Calm, 1, 'g', [1, 2, 4]),
    card(Calm, 1, 'h', [1, 1, 4]),
    card(Calm, 1, 'i', [1, 1, 6]),
    card(Boat, 1, 'a', [1, 4, 3]),
    card(Boat, 1, 'b', [1, 5, 3]),
    card(Boat, 1, 'c', [0, 4, 3]),
    card(Boat, 1, 'd', [0, 5, 2]),
    card(Boat, 1, 'e', [1, 2, 5]),
    card(Boat, 2, ' ', [1, 5, 3]),
    card(Erosion, 2, 'a', [1, 6, 2]),
    card(Erosion, 2, 'b', [1, 6, 3]),
    card(Erosion, 2, 'c', [0, 6, 3]),
    card(Erosion, 2, 'd', [0, 1, 5]),
    card(Fire, 2, 'a', [1, 6, 3]),
    card(Fire, 2, 'b', [0, 6, 2]),
    card(Fire, 2, 'c', [1, 1, 5]),
    card(Fire, 2, 'd', [0, 1, 6]),
    card(Sickness, 2, 'a', [1, 5, 3]),
    card(Sickness, 2, 'b', [0, 6, 3]),
    card(Sickness, 2, 'c', [1, 1, 5]),
    card(Sickness, 2, 'd', [0, 1, 5]),
    card(Sickness, 2, 'e', [1, 1, 6]),
    card(Erosion, 3, 'a', [1, 6, 3]),
    card(Erosion, 3, 'b', [0, 6, 2]),
    card(Fire, 3, ' ', [1, 1, 5]),
    card(Sickness, 3, ' ', [1, 5, 3]),
    card(Topple, 3, 'a', [0, 1, 5]),
    card(Topple, 3, 'b', [0, 2, 5]),
    card(Topple, 3, 'c', [1, 1, 5]),
    card(Admiral, 3, ' ', [0, 0, 0]),
];
