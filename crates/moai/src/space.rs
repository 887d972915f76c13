use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    Boats,
    Fields,
    Forest,
    Volcano,
}

impl Zone {
    pub const ALL: [Self; 4] = [Self::Boats, Self::Fields, Self::Forest, Self::Volcano];

    pub fn name(self) -> &'static str {
        ["boats", "fields", "forest", "volcano"][self as usize]
    }

    /// Every space that the zone can have, whatever the [`Numbers`](crate::Numbers).
    #[inline]
    pub const fn spaces(self) -> Spaces {
        self.first_spaces(match self {
            Self::Boats | Self::Fields => 1,
            Self::Forest | Self::Volcano => Space::MOST_IN_ZONE,
        })
    }

    #[inline]
    pub(crate) const fn first_spaces(self, count: u8) -> Spaces {
        Spaces(((1 << count) - 1) << self.start())
    }

    #[inline]
    const fn start(self) -> u8 {
        match self {
            Self::Boats => 0,
            Self::Fields => 1,
            Self::Forest => 2,
            Self::Volcano => 2 + Space::MOST_IN_ZONE,
        }
    }
}

/// Where workers stand. All fields are one space, as are a clan's boats. Spaces sort by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Space(u8);

impl Space {
    pub const BOAT: Self = Self(Zone::Boats.start());
    pub const FIELD: Self = Self(Zone::Fields.start());
    pub const MOST_IN_ZONE: u8 = 9;
    pub const COUNT: usize = 2 + 2 * Self::MOST_IN_ZONE as usize;

    /// The space of `zone` with this number, from 1.
    pub fn new(zone: Zone, number: u8) -> Option<Self> {
        zone.spaces().nth(usize::from(number).checked_sub(1)?)
    }

    #[inline]
    pub fn zone(self) -> Zone {
        match self {
            Self::BOAT => Zone::Boats,
            Self::FIELD => Zone::Fields,
            _ if self.0 < Zone::Volcano.start() => Zone::Forest,
            _ => Zone::Volcano,
        }
    }

    /// Its number within its zone, from 1.
    pub fn number(self) -> u8 {
        self.0 - self.zone().start() + 1
    }
}

impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of spaces, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spaces(u32);

impl Spaces {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Space::COUNT) - 1);
    /// Where a raid can strike: the forest and the volcano.
    pub const INLAND: Self = Self(Zone::Forest.spaces().0 | Zone::Volcano.spaces().0);

    #[inline]
    pub fn has(self, space: Space) -> bool {
        self.0 >> space.0 & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(mut self) -> Option<Space> {
        self.next()
    }
}

impl Iterator for Spaces {
    type Item = Space;

    #[inline]
    fn next(&mut self) -> Option<Space> {
        (self.0 != 0).then(|| {
            let space = Space(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            space
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Spaces {}

impl From<Space> for Spaces {
    #[inline]
    fn from(space: Space) -> Self {
        Self(1 << space.0)
    }
}

impl<T: Into<Self>> BitOr<T> for Spaces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Spaces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for Spaces {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// A value for each space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySpace<T>([T; Space::COUNT]);

impl<T> BySpace<T> {
    pub fn from_fn(mut value: impl FnMut(Space) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Space(index as u8))))
    }
}

impl<T> Index<Space> for BySpace<T> {
    type Output = T;

    #[inline]
    fn index(&self, space: Space) -> &T {
        &self.0[usize::from(space.0)]
    }
}

impl<T> IndexMut<Space> for BySpace<T> {
    #[inline]
    fn index_mut(&mut self, space: Space) -> &mut T {
        &mut self.0[usize::from(space.0)]
    }
}
