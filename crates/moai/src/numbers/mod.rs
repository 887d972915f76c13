//! The numbers of the game's components, in sets. Some are published; the rest are this project's
//! own design, since the real components were not available (`docs/moai-numbers.md`).
//! Records depend on a released set, so it never changes: other numbers are a new set in
//! [`Numbers::SETS`], with its name appended to [`OPTIONS`].

mod plain;
mod standard;
mod tuned;

use std::fmt;

use crate::{Cards, Crew, EpochCard, EpochId, EpochKind, Statues};

pub(crate) const OPEN_WORKERS: &str = "open-workers";
pub(crate) const MERCY: &str = "mercy";
const TUNED: &str = "tuned";
const STANDARD: &str = "standard";
/// Links store places in this list: only ever append.
pub(crate) const OPTIONS: &[&str] = &[OPEN_WORKERS, MERCY, TUNED, STANDARD];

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
    pub const SETS: &[&Self] = &[&Self::PLAIN, &Self::TUNED, &Self::STANDARD];
}

/// Kind, epoch and letter make the id; then wood, cards dealt and workers withdrawn.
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
