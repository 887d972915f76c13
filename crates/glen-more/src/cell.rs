use std::fmt;

/// A square of a territory. x grows to the east and y to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

impl Cell {
    /// Where the start village lies.
    pub const START: Self = Self::new(0, 0);

    #[inline]
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// Stops at the rim of the number range, which no territory reaches.
    #[inline]
    #[must_use]
    pub const fn offset(self, east: i8, south: i8) -> Self {
        Self::new(self.x.saturating_add(east), self.y.saturating_add(south))
    }

    /// In steps of a clan member, who may go diagonally.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
