use cairn_core::{PlayerCount, Seat};

use crate::Tile;

/// What stands on a place of the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Tile(Tile),
    Figure(Seat),
    Die,
}

impl Place {
    const FIRST_FIGURE: u8 = 0x80;

    #[inline]
    fn to_byte(self) -> u8 {
        match self {
            Self::Tile(tile) => tile.0,
            Self::Figure(seat) => Self::FIRST_FIGURE + seat.index() as u8,
            Self::Die => u8::MAX,
        }
    }

    #[inline]
    fn from_byte(byte: u8) -> Self {
        match byte.checked_sub(Self::FIRST_FIGURE) {
            None => Self::Tile(Tile(byte)),
            Some(seat) => {
                Seat::ALL.get(usize::from(seat)).map_or(Self::Die, |&seat| Self::Figure(seat))
            }
        }
    }
}

/// A power of two, so that going round the ring is cheap.
const RING: usize = 16;

/// The queue of figures and tiles. Whoever is at its back moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    /// A byte for each [`Place`].
    ring: [u8; RING],
    /// How many places have ever left the back.
    passed: u8,
    len: u8,
}

impl Chain {
    /// Its places between turns.
    pub const LENGTH: usize = 13;

    pub(crate) fn new(players: PlayerCount, with_die: bool) -> Self {
        let mut chain = Self { ring: [0; RING], passed: 0, len: 0 };
        let figures = players.seats().map(Place::Figure).chain(with_die.then_some(Place::Die));
        figures.for_each(|figure| chain.push(figure));
        chain
    }

    /// From the back to the front.
    #[inline]
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> + ExactSizeIterator + Clone {
        (0..usize::from(self.len)).map(|position| Place::from_byte(self.ring[self.slot(position)]))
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
        // Compares all bytes at once: a loop's way out would be hard to predict.
        const ONES: u128 = u128::MAX / 0xff;
        let from_the_back = u128::from_le_bytes(self.ring).rotate_right(8 * u32::from(self.passed));
        let differences = from_the_back ^ u128::from_le_bytes([place.to_byte(); RING]);
        let equal = differences.wrapping_sub(ONES) & !differences & ONES << 7;
        Some(equal.trailing_zeros() as usize / 8).filter(|&position| position < self.len.into())
    }

    #[inline]
    pub fn back(&self) -> Place {
        Place::from_byte(self.ring[self.slot(0)])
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
        self.ring[self.slot(self.len.into())] = place.to_byte();
        self.len += 1;
    }

    /// The figure at the back takes the place of `tile`.
    #[inline]
    pub(crate) fn jump_to(&mut self, tile: Tile) {
        if let Some(position) = self.position(Place::Tile(tile)) {
            self.ring[self.slot(position)] = self.ring[self.slot(0)];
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

#[cfg(test)]
mod tests {
    use cairn_core::Random;

    use super::*;

    /// Places that have left the chain stay in the ring until it comes round.
    #[test]
    fn a_position_is_that_of_a_search_from_the_back() {
        let (mut chain, mut random) = (Chain::new(PlayerCount::ALL[1], true), Random::new(1));
        let tiles = || (0..Tile::START.0).map(Tile);
        for drawn in tiles() {
            chain.push(Place::Tile(drawn));
            if chain.is_full() {
                let taken = chain.tiles().nth(random.below(3)).unwrap();
                chain.jump_to(taken);
                while chain.drop_tile().is_some() {}
            }
            let figures = Seat::ALL.map(Place::Figure).into_iter().chain([Place::Die]);
            for place in tiles().map(Place::Tile).chain(figures) {
                assert_eq!(chain.position(place), chain.places().position(|other| other == place));
            }
        }
        assert!(chain.passed() > 3 * RING);
    }
}
