use cairn_core::{PlayerCount, Seat};

use crate::Tile;

/// What stands on a place of the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Tile(Tile),
    Figure(Seat),
    Die,
}

/// A power of two, so that going round the ring is cheap.
const RING: usize = 16;

/// The queue of figures and tiles. Whoever is at its back moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    ring: [Place; RING],
    /// How many places have ever left the back.
    passed: u8,
    len: u8,
}

impl Chain {
    /// Its places between turns.
    pub const LENGTH: usize = 13;

    pub(crate) fn new(players: PlayerCount, with_die: bool) -> Self {
        let mut chain = Self { ring: [Place::Die; RING], passed: 0, len: 0 };
        let figures = players.seats().map(Place::Figure).chain(with_die.then_some(Place::Die));
        figures.for_each(|figure| chain.push(figure));
        chain
    }

    /// From the back to the front.
    #[inline]
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> + ExactSizeIterator + Clone {
        (0..usize::from(self.len)).map(|position| self.ring[self.slot(position)])
    }

    /// From the back to the front.
    #[inline]
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + Clone {
        self.places().filter_map(|place| match place {
            Place::Tile(tile) => Some(tile),
            Place::Figure(_) | Place::Die => None,
        })
    }

    /// Counted from the back.
    #[inline]
    pub fn position(&self, place: Place) -> Option<usize> {
        self.places().position(|other| other == place)
    }

    #[inline]
    pub fn back(&self) -> Place {
        self.ring[self.slot(0)]
    }

    /// How many places have left the back so far. Added to a position, it gives a number that
    /// stays with a place as the chain moves on.
    pub fn passed(&self) -> usize {
        self.passed.into()
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        usize::from(self.len) == Self::LENGTH
    }

    #[inline]
    pub(crate) fn push(&mut self, place: Place) {
        self.ring[self.slot(self.len.into())] = place;
        self.len += 1;
    }

    /// The figure at the back takes the place of `tile`.
    #[inline]
    pub(crate) fn jump_to(&mut self, tile: Tile) {
        if let Some(position) = self.position(Place::Tile(tile)) {
            self.ring[self.slot(position)] = self.back();
            self.pop();
        }
    }

    /// Removes a tile that lies behind every figure.
    #[inline]
    pub(crate) fn drop_tile(&mut self) -> Option<Tile> {
        let Place::Tile(tile) = self.back() else { return None };
        self.pop();
        Some(tile)
    }

    #[inline]
    fn pop(&mut self) {
        self.passed += 1;
        self.len -= 1;
    }

    #[inline]
    fn slot(&self, position: usize) -> usize {
        (usize::from(self.passed) + position) % RING
    }
}
