use crate::numbers::STARTING_COINS;
use crate::{Basket, Cell, Kind, Plots};

/// What a seat owns, beside what lies on its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clan {
    pub points: i16,
    pub coins: u8,
    pub barrels: u16,
    pub chieftains: u8,
    pub tams: u8,
    pub cards: Cards,
    /// The cubes on all its tiles together.
    pub cubes: Basket,
    pub plots: Plots,
    /// The empty cells at the river's north and south ends.
    pub(crate) river_ends: [Cell; 2],
    /// The empty cells at the road's west and east ends.
    pub(crate) road_ends: [Cell; 2],
}

impl Clan {
    pub(crate) fn new() -> Self {
        Self {
            coins: STARTING_COINS,
            river_ends: [Cell::new(0, -1), Cell::new(0, 1)],
            road_ends: [Cell::new(-1, 0), Cell::new(1, 0)],
            ..Self::default()
        }
    }

    /// Moves the end of the river or the road past `cell`, if it is there.
    #[inline]
    pub(crate) fn extend_lines(&mut self, cell: Cell) {
        if cell.x == 0 {
            for end in self.river_ends.iter_mut().filter(|end| **end == cell) {
                end.y += cell.y.signum();
            }
        } else if cell.y == 0 {
            for end in self.road_ends.iter_mut().filter(|end| **end == cell) {
                end.x += cell.x.signum();
            }
        }
    }
}

/// A set of special places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(u32);

impl Cards {
    #[inline]
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind as u32 & 1 != 0
    }

    #[inline]
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |&kind| self.has(kind))
    }

    #[inline]
    pub(crate) fn insert(&mut self, kind: Kind) {
        self.0 |= 1 << kind as u32;
    }
}
