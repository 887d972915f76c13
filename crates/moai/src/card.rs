use crate::{Bag, Kind, Strength};

/// A Rapa Nui card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    One,
    Two,
    Three,
    Raid,
}

/// A hand, a bid or a pile.
pub type Cards = Bag<Card, 4>;

impl Card {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Raid];

    /// The number on the card, unless it is a raid.
    #[inline]
    pub fn strength(self) -> Option<Strength> {
        Strength::ALL.get(self as usize).copied()
    }
}

impl From<Strength> for Card {
    #[inline]
    fn from(strength: Strength) -> Self {
        Self::ALL[strength as usize]
    }
}

impl Kind<4> for Card {
    const KINDS: [Self; 4] = Self::ALL;

    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn value(self) -> u8 {
        self.strength().map_or(0, Strength::get)
    }
}

impl Cards {
    /// The two cards that a birth costs.
    #[inline]
    pub fn pair(first: Strength, second: Strength) -> Self {
        [first.into(), second.into()].into_iter().collect()
    }

    /// The two cards that a raid costs.
    #[inline]
    pub fn raid(strength: Strength) -> Self {
        [strength.into(), Card::Raid].into_iter().collect()
    }
}
