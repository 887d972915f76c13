use std::fmt;

/// Some statues: four bits for each height, the sixteen lowest in the first word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Statues([u64; 2]);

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
        let mut statues = Self([0; 2]);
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
        if height > Self::TALLEST { 0 } else { (self.0[word(height)] >> shift(height) & 15) as u8 }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }

    /// Every statue's height, ascending.
    #[inline]
    pub fn heights(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.shortest().inspect(|&height| self.remove(height)))
    }

    /// Each height once, ascending.
    #[inline]
    pub fn distinct_heights(self) -> impl Iterator<Item = u8> {
        let once = |word: u64| {
            let pairs = word | word >> 2;
            (pairs | pairs >> 1) & (u64::MAX / 15)
        };
        Self(self.0.map(once)).heights()
    }

    #[inline]
    pub fn shortest(self) -> Option<u8> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(16 + high.trailing_zeros() as u8 / 4),
            [low, _] => Some(low.trailing_zeros() as u8 / 4),
        }
    }

    #[inline]
    pub fn tallest(self) -> Option<u8> {
        match self.0 {
            [low, 0] => low.checked_ilog2().map(|bit| bit as u8 / 4),
            [_, high] => Some(16 + high.ilog2() as u8 / 4),
        }
    }

    /// The tallest that is no higher than `limit`.
    #[inline]
    pub fn tallest_up_to(self, limit: u8) -> Option<u8> {
        let ([low, high], limit) = (self.0, limit.min(Self::TALLEST));
        let kept = u64::MAX >> (60 - shift(limit));
        Self(if limit < 16 { [low & kept, 0] } else { [low, high & kept] }).tallest()
    }

    #[inline]
    pub(crate) const fn add(&mut self, height: u8) {
        self.0[word(height)] += 1 << shift(height);
    }

    #[inline]
    pub(crate) fn remove(&mut self, height: u8) {
        self.0[word(height)] -= 1 << shift(height);
    }
}

#[inline]
const fn word(height: u8) -> usize {
    (height >= 16) as usize
}

#[inline]
const fn shift(height: u8) -> u8 {
    4 * (height % 16)
}

impl fmt::Debug for Statues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.heights()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heights_are_found_in_both_words() {
        let heights = [1, 15, 15, 15, 15, 16, 20, 20, 31];
        let statues = Statues::of(&heights);
        assert!(
            statues.heights().eq(heights) && statues.distinct_heights().eq([1, 15, 16, 20, 31])
        );
        for limit in 0..=u8::MAX {
            assert_eq!(statues.tallest_up_to(limit), heights.into_iter().rfind(|&it| it <= limit));
        }
    }
}
