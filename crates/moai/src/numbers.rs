//! Every number that is this project's own design, since those on the real components were not
//! available. Records depend on a released set, so it never changes: other numbers are a new set
//! in [`Numbers::SETS`], with its name appended to [`OPTIONS`].

use std::fmt;

use crate::EpochKind::{Admiral, Boat, Calm, Erosion, Fire, Sickness, Topple};
use crate::{Cards, Crew, EpochCard, EpochId, EpochKind, Statues};

pub(crate) const OPEN_WORKERS: &str = "open-workers";
pub(crate) const MERCY: &str = "mercy";
const TUNED: &str = "tuned";
/// Links store places in this list: only ever append.
pub(crate) const OPTIONS: &[&str] = &[OPEN_WORKERS, MERCY, TUNED];

/// The components of one edition of the game.
pub struct Numbers {
    /// The record's `option` that picks this set. The plain game has none.
    pub option: Option<&'static str>,
    /// All of a clan's workers, by strength.
    pub workers: Crew,
    /// Those of them that start in its reserve.
    pub starting_workers: Crew,
    /// The Rapa Nui cards: ones, twos, threes and raids.
    pub cards: Cards,
    pub starting_hand: u8,
    /// At most 64, in the order of their epochs, with the Admiral among the last epoch's.
    pub epoch_cards: &'static [EpochCard],
    pub statues: Statues,
    /// At most six.
    pub forest_spaces: u8,
    /// At most six.
    pub volcano_spaces: u8,
    pub fields: u8,
    /// Fields ruined from the start, with two to five players.
    pub ruined_fields: [u8; 4],
    /// Erosion stops once the unruined fields are down to the number of players and this many.
    pub spare_fields: u8,
}

impl Numbers {
    /// The plain game first. Of those that a record's options name, the last holds.
    pub const SETS: &[&Self] = &[&Self::PLAIN, &Self::TUNED];

    pub const PLAIN: Self = Self {
        option: None,
        workers: Crew::of([6, 6, 6]),
        starting_workers: Crew::of([3, 3, 3]),
        cards: Cards::of([12, 11, 9, 8]),
        starting_hand: 5,
        epoch_cards: PLAIN_EPOCH_CARDS,
        statues: Statues::of(&[
            3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15, 16,
        ]),
        forest_spaces: 6,
        volcano_spaces: 6,
        fields: 15,
        ruined_fields: [8, 5, 2, 0],
        spare_fields: 2,
    };

    /// Tuned by self-play: more food, fewer raids, epoch cards that are worth a bid, and statues
    /// that a clan can reach. `docs/moai-players.md` compares it with the plain game.
    pub const TUNED: Self = Self {
        option: Some(TUNED),
        cards: Cards::of([12, 12, 11, 5]),
        starting_hand: 6,
        epoch_cards: TUNED_EPOCH_CARDS,
        statues: Statues::of(&[
            4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 11, 12, 13, 14,
        ]),
        ruined_fields: [6, 3, 1, 0],
        spare_fields: 4,
        ..Self::PLAIN
    };
}

/// Kind, epoch and letter make the id; then wood, cards dealt and workers withdrawn.
const PLAIN_EPOCH_CARDS: &[EpochCard] = &[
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

const TUNED_EPOCH_CARDS: &[EpochCard] = &[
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

const fn card(kind: EpochKind, epoch: u8, letter: char, symbols: [u8; 3]) -> EpochCard {
    let [wood, cards, withdraw] = symbols;
    EpochCard { id: EpochId { kind, epoch, letter: letter as u8 }, wood, cards, withdraw }
}

/// A set is known by its option.
impl PartialEq for Numbers {
    fn eq(&self, other: &Self) -> bool {
        self.option == other.option
    }
}

impl fmt::Debug for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.option.unwrap_or("plain"))
    }
}
