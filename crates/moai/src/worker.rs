use crate::{Bag, Kind, Space};

/// A worker's strength, or the number on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    One,
    Two,
    Three,
}

/// Some workers of one clan.
pub type Crew = Bag<Strength, 3>;

impl Strength {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    #[inline]
    pub const fn get(self) -> u8 {
        self as u8 + 1
    }
}

impl Kind<3> for Strength {
    const KINDS: [Self; 3] = Self::ALL;

    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn value(self) -> u8 {
        self.get()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Down,
    Up,
}

/// A worker on the board. In the fields it is always face up. Workers sort as in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Worker {
    pub strength: Strength,
    pub space: Space,
    pub face: Face,
}

impl Worker {
    #[inline]
    pub fn farmer(strength: Strength) -> Self {
        Self { strength, space: Space::FIELD, face: Face::Up }
    }
}

/// A worker on the board as someone sees it: a rival's has no strength while it is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sighting {
    pub strength: Option<Strength>,
    pub space: Space,
    pub face: Face,
}

impl Sighting {
    /// The worker, if its strength is seen.
    pub fn worker(self) -> Option<Worker> {
        Some(Worker { strength: self.strength?, space: self.space, face: self.face })
    }

    /// What rivals see of it.
    pub(crate) fn masked(self) -> Self {
        Self { strength: self.strength.filter(|_| self.face == Face::Up), ..self }
    }
}

impl From<Worker> for Sighting {
    #[inline]
    fn from(Worker { strength, space, face }: Worker) -> Self {
        Self { strength: Some(strength), space, face }
    }
}
