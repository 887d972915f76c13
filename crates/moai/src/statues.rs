use std::fmt;

/// Some statues: two bits for each height, so up to three of each, up to height 31.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Statues(u64);

impl Statues {
    const TALLEST: u8 = 31;

    /// # Panics
    /// If there are more or taller statues than the type holds.
    pub const fn of(mut heights: &[u8]) -> Self {
        let mut statues = Self(0);
        while let [height, rest @ ..] = heights {
            assert!(*height <= Self::TALLEST && statues.copies(*height) < 3);
            statues.add(*height);
            heights = rest;
        }
        statues
    }

    #[inline]
    pub const fn copies(self, height: u8) -> u8 {
        if height > Self::TALLEST { 0 } else { (self.0 >> (2 * height) & 3) as u8 }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Every statue's height, ascending.
    #[inline]
    pub fn heights(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.shortest().inspect(|&height| self.remove(height)))
    }

    /// Each height once, ascending.
    #[inline]
    pub fn distinct_heights(self) -> impl Iterator<Item = u8> {
        Self((self.0 | self.0 >> 1) & 0x5555_5555_5555_5555).heights()
    }

    #[inline]
    pub fn shortest(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8 / 2)
    }

    #[inline]
    pub fn tallest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|bit| bit as u8 / 2)
    }

    /// The tallest that is no higher than `limit`.
    #[inline]
    pub fn tallest_up_to(self, limit: u8) -> Option<u8> {
        Self(self.0 & u64::MAX >> (2 * Self::TALLEST.saturating_sub(limit))).tallest()
    }

    #[inline]
    pub(crate) const fn add(&mut self, height: u8) {
        self.0 += 1 << (2 * height);
    }

    #[inline]
    pub(crate) fn remove(&mut self, height: u8) {
        self.0 -= 1 << (2 * height);
    }
}

impl fmt::Debug for Statues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.heights()).finish()
    }
}
