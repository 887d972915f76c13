//! The numbers of the game's components. Some are published; the rest are this project's own
//! design, since the real components were not available (`docs/moai-numbers.md`).
//! Records depend on a named set, so it never changes. Any other is told by how it differs from one.

mod entry;
mod epoch_cards;
mod limits;
mod lines;
mod packing;
mod plain;
mod random;
mod standard;
mod tuned;

use cairn_core::{Kept, Message, Options, message};
pub use entry::Entry;
pub use epoch_cards::EpochCards;
pub use limits::Flaw;
pub(crate) use lines::read_changes;

use crate::{Cards, Crew, EpochCard, EpochId, EpochKind, Moai, Statues};

pub(crate) const OPEN_WORKERS: &str = "open-workers";
pub(crate) const MERCY: &str = "mercy";
const TUNED: &str = "tuned";
const STANDARD: &str = "standard";
/// Links store places in this list: only ever append.
pub(crate) const OPTIONS: &[&str] = &[OPEN_WORKERS, MERCY, TUNED, STANDARD];

/// The components of one edition of the game. [`Self::check`] tells whether they make a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    /// The record's `option` for the named set that these are, or differ from. The plain has none.
    pub option: Option<&'static str>,
    /// All of a clan's workers, by strength.
    pub workers: Crew,
    /// Those of them that start in its reserve.
    pub starting_workers: Crew,
    /// The Rapa Nui cards: ones, twos, threes and raids.
    pub cards: Cards,
    pub starting_hand: u8,
    pub epoch_cards: EpochCards,
    pub statues: Statues,
    pub fallen_statue: FallenStatue,
    pub forest_spaces: u8,
    pub volcano_spaces: u8,
    pub fields: u8,
    /// Fields ruined from the start, with two to five players.
    pub ruined_fields: [u8; 4],
    /// Erosion stops once the unruined fields are down to the number of players and this many.
    pub spare_fields: u8,
}

/// What a toppled statue is still worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FallenStatue {
    /// Rounded down.
    Half,
    Nothing,
}

impl FallenStatue {
    pub const ALL: [Self; 2] = [Self::Half, Self::Nothing];

    pub fn name(self) -> &'static str {
        ["half", "nothing"][self as usize]
    }

    #[inline]
    pub fn points(self, height: u8) -> u8 {
        if self == Self::Half { height / 2 } else { 0 }
    }
}

impl Numbers {
    /// The plain game first. Of those that a record's options name, the last holds.
    pub const SETS: &[&Self] = &[&Self::PLAIN, &Self::TUNED, &Self::STANDARD];

    /// The set that `options` name, without their changes.
    pub fn named_by(options: Options) -> &'static Self {
        let is_named = |set: &&Self| set.option.is_some_and(|name| options.has::<Moai>(name));
        Self::SETS.iter().copied().rfind(is_named).unwrap_or(Self::SETS[0])
    }

    /// The named set that these numbers are, or differ from.
    pub fn base(&self) -> &'static Self {
        Self::named_by(Options::named::<Moai>(self.option))
    }

    /// The numbers that a game with `options` has.
    pub fn of(options: Options) -> Result<&'static Self, Message> {
        static CHANGED: Kept<Numbers> = Kept::new();
        let (base, changes) = (Self::named_by(options), options.changes());
        if changes.is_empty() {
            return Ok(base);
        }
        let numbers = base.changed_by(changes).ok_or(message!("link-other-rules"))?;
        numbers.check()?;
        let key = format!("{} {changes}", base.option.unwrap_or_default());
        Ok(CHANGED.get(&key, |_| Box::leak(Box::new(numbers))))
    }

    /// The options of a game with these numbers, and nothing else.
    pub fn options(&self) -> Result<Options, Message> {
        self.check()?;
        Ok(Options::named::<Moai>(self.option).with_changes(&self.changes()))
    }
}

/// Kind, epoch and letter make the id; then wood, cards dealt and workers withdrawn.
const fn card(kind: EpochKind, epoch: u8, letter: char, symbols: [u8; 3]) -> EpochCard {
    EpochCard::new(EpochId { kind, epoch, letter: letter as u8 }, symbols)
}
