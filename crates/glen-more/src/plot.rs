use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

/// All territories together never hold more tiles than this. Before the last turn a tile is still
/// to be drawn and eight lie on the chain, so five players place at most 59, beside five start
/// villages. Fewer players place fewer, and the die removes more tiles than it makes room for.
const MAX_PLOTS: usize = 64;

/// A tile that lies in a territory, numbered in the order in which the game's tiles were placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Plot(pub(crate) u8);

impl Plot {
    /// Below 64.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder spares every look-up its bounds check.
        self.0 as usize % MAX_PLOTS
    }
}

/// A set of plots. It iterates from the oldest to the newest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plots(u64);

impl Plots {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn contains(self, plot: Plot) -> bool {
        self.0 >> plot.index() & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn oldest(self) -> Option<Plot> {
        if self.0 == 0 { None } else { Some(Plot(self.0.trailing_zeros() as u8)) }
    }

    #[inline]
    pub const fn newest(self) -> Option<Plot> {
        if self.0 == 0 { None } else { Some(Plot(self.0.ilog2() as u8)) }
    }

    #[inline]
    pub fn insert(&mut self, plot: Plot) {
        self.0 |= 1 << plot.index();
    }

    #[inline]
    pub fn remove(&mut self, plot: Plot) {
        self.0 &= !(1 << plot.index());
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Plot> + Clone {
        std::iter::from_fn(move || {
            let plot = self.oldest()?;
            self.0 &= self.0 - 1;
            Some(plot)
        })
    }
}

impl From<Plot> for Plots {
    #[inline]
    fn from(plot: Plot) -> Self {
        Self(1 << plot.index())
    }
}

impl BitAnd for Plots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Plots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Plots {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ByPlot<T>([T; MAX_PLOTS]);

impl<T: Copy> ByPlot<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; MAX_PLOTS])
    }
}

impl<T> Index<Plot> for ByPlot<T> {
    type Output = T;

    #[inline]
    fn index(&self, plot: Plot) -> &T {
        &self.0[plot.index()]
    }
}

impl<T> IndexMut<Plot> for ByPlot<T> {
    #[inline]
    fn index_mut(&mut self, plot: Plot) -> &mut T {
        &mut self.0[plot.index()]
    }
}
