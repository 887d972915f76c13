//! Seeded chance. What a seed deals is part of the record format, so everything here gives the
//! same numbers on every platform and never changes. `rand`'s ranges and shuffles promise neither.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Decides the chance moves of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The generator for one purpose (a stack, the die) and one occasion of it (the nth roll, the
    /// nth remake), so that no outcome depends on what the players did in between.
    pub fn stream(self, purpose: u32, occasion: u32) -> Random {
        let stream = u64::from(purpose) << 32 | u64::from(occasion);
        Random::new(scramble(self.0) ^ stream)
    }
}

/// PCG32, for dealing and for computer players.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(scramble(seed), 0))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if `bound` is. The bias is below `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Fisher-Yates, from the last place down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64, so that neighbouring seeds deal unrelated games.
fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
