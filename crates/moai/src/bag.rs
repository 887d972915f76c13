use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, Index, IndexMut, Sub};

use cairn_core::Random;

/// One of `N` kinds of piece.
pub trait Kind<const N: usize>: Copy {
    const KINDS: [Self; N];

    fn index(self) -> usize;

    /// What a piece of this kind adds to a sum.
    fn value(self) -> u8;
}

/// Pieces in no order: how many there are of each kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bag<T, const N: usize>([u8; N], PhantomData<T>);

impl<T: Kind<N>, const N: usize> Bag<T, N> {
    pub const EMPTY: Self = Self::of([0; N]);

    pub const fn of(counts: [u8; N]) -> Self {
        Self(counts, PhantomData)
    }

    #[inline]
    pub fn from_fn(count: impl FnMut(T) -> u8) -> Self {
        Self::of(T::KINDS.map(count))
    }

    #[inline]
    pub fn count(self) -> u8 {
        self.0.iter().sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; N]
    }

    /// The sum of the pieces' values.
    #[inline]
    pub fn total(self) -> u8 {
        T::KINDS.iter().map(|&kind| self[kind] * kind.value()).sum()
    }

    #[inline]
    pub fn has(self, kind: T) -> bool {
        self[kind] > 0
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        T::KINDS.iter().all(|&kind| self[kind] >= other[kind])
    }

    /// Each kind that is there, once, lowest first.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = T> {
        T::KINDS.into_iter().filter(move |&kind| self.has(kind))
    }

    /// Every piece, lowest first.
    pub fn pieces(self) -> impl Iterator<Item = T> {
        self.kinds().flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }

    /// A kind, with every piece equally likely.
    #[inline]
    pub fn choose(self, random: &mut Random) -> Option<T> {
        let place = random.below(self.count().into()) as u8;
        let mut passed = 0;
        T::KINDS.into_iter().find(|&kind| {
            passed += self[kind];
            place < passed
        })
    }

    /// `count` random pieces, or all if there are fewer.
    pub(crate) fn handful(mut self, count: u8, random: &mut Random) -> Self {
        let mut drawn = Self::EMPTY;
        for _ in 0..count {
            let Some(kind) = self.choose(random) else { break };
            self[kind] -= 1;
            drawn[kind] += 1;
        }
        drawn
    }
}

impl<T: Kind<N>, const N: usize> Default for Bag<T, N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Kind<N>, const N: usize> Index<T> for Bag<T, N> {
    type Output = u8;

    #[inline]
    fn index(&self, kind: T) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<T: Kind<N>, const N: usize> IndexMut<T> for Bag<T, N> {
    #[inline]
    fn index_mut(&mut self, kind: T) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}

impl<T: Kind<N>, const N: usize> Add for Bag<T, N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|kind| self[kind].saturating_add(other[kind]))
    }
}

/// Takes away what is there, and no more.
impl<T: Kind<N>, const N: usize> Sub for Bag<T, N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|kind| self[kind].saturating_sub(other[kind]))
    }
}

impl<T: Kind<N>, const N: usize> FromIterator<T> for Bag<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(pieces: I) -> Self {
        let mut bag = Self::EMPTY;
        for kind in pieces {
            bag[kind] = bag[kind].saturating_add(1);
        }
        bag
    }
}

impl<T, const N: usize> fmt::Debug for Bag<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
