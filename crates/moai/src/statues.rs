use std::fmt;

/// Some statues: four bits for each height.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Statues(u128);

impl Statues {
    pub const TALLEST: u8 = 31;
    /// Of one height.
    pub const MOST_ALIKE: u8 = 15;

    /// # Panics
    /// If there are more or taller statues than the type holds.
    pub const fn of(heights: &[u8]) -> Self {
        Self::try_of(heights).expect("the statues fit")
    }

    /// `None` if one is too tall, or too many are alike.
    pub const fn try_of(mut heights: &[u8]) -> Option<Self> {
        let mut statues = Self(0);
        while let [height, rest @ ..] = heights {
            if *height > Self::TALLEST || statues.copies(*height) == Self::MOST_ALIKE {
                return None;
            }
            statues.add(*height);
            heights = rest;
        }
        Some(statues)
    }

    #[inline]
    pub const fn copies(self, height: u8) -> u8 {
        if height > Self::TALLEST { 0 } else { (self.0 >> (4 * height) & 15) as u8 }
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
        let pairs = self.0 | self.0 >> 2;
        Self((pairs | pairs >> 1) & (u128::MAX / 15)).heights()
    }

    #[inline]
    pub fn shortest(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8 / 4)
    }

    #[inline]
    pub fn tallest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|bit| bit as u8 / 4)
    }

    /// The tallest that is no higher than `limit`.
    #[inline]
    pub fn tallest_up_to(self, limit: u8) -> Option<u8> {
        Self(self.0 & u128::MAX >> (4 * Self::TALLEST.saturating_sub(limit))).tallest()
    }

    #[inline]
    pub(crate) const fn add(&mut self, height: u8) {
        self.0 += 1 << (4 * height);
    }

    #[inline]
    pub(crate) fn remove(&mut self, height: u8) {
        self.0 -= 1 << (4 * height);
    }
}

impl fmt::Debug for Statues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.heights()).finish()
    }
}
