use std::cmp::Ordering;
use std::fmt;

use crate::{Basket, Cell, Resource};

/// Where a cube comes from. `At` names a tile: a [`Cell`] or a [`Plot`](crate::Plot).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source<At = Cell> {
    Tile(At),
    Market,
}

/// One thing paid. The order of the variants is part of the link format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item<At = Cell> {
    Cube(Resource, Source<At>),
    Barrel,
    Member(At),
    Chieftain,
}

const MAX_ITEMS: usize = 5;

/// Up to five items, kept in order, so that payments of the same items are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Payment<At = Cell> {
    /// Those past `len` are barrels.
    items: [Item<At>; MAX_ITEMS],
    len: u8,
}

impl<At: Copy + Ord> Payment<At> {
    pub(crate) const MAX_ITEMS: usize = MAX_ITEMS;
    pub const NOTHING: Self = Self { items: [Item::Barrel; MAX_ITEMS], len: 0 };

    /// `None` if there are more than [`Self::MAX_ITEMS`].
    pub fn new(items: impl IntoIterator<Item = Item<At>>) -> Option<Self> {
        items.into_iter().try_fold(Self::NOTHING, |payment, item| {
            (payment.items().len() < MAX_ITEMS).then(|| payment.and(item))
        })
    }

    #[inline]
    pub fn of(item: Item<At>) -> Self {
        Self::NOTHING.and(item)
    }

    /// There must be room for `item`.
    #[inline]
    pub(crate) fn and(mut self, item: Item<At>) -> Self {
        let mut place = usize::from(self.len);
        while place > 0 && self.items[place - 1] > item {
            self.items[place] = self.items[place - 1];
            place -= 1;
        }
        self.items[place] = item;
        self.len += 1;
        self
    }

    /// The cubes among the items, wherever they come from.
    pub fn basket(&self) -> Basket {
        let mut basket = Basket::EMPTY;
        for item in self.items() {
            if let Item::Cube(resource, _) = *item {
                basket[resource] += 1;
            }
        }
        basket
    }

    /// The same payment, with its tiles named another way. It cannot panic and its loops have
    /// fixed lengths, so the compiler drops it where a playout ignores the events.
    #[inline(always)]
    pub(crate) fn rename<To: Copy + Ord, E>(
        &self,
        name: &impl Fn(At) -> Result<To, E>,
    ) -> Result<Payment<To>, E> {
        let mut items = [Item::Barrel; MAX_ITEMS];
        for (renamed, item) in items.iter_mut().zip(self.items) {
            *renamed = match item {
                Item::Cube(cube, Source::Tile(at)) => Item::Cube(cube, Source::Tile(name(at)?)),
                Item::Cube(cube, Source::Market) => Item::Cube(cube, Source::Market),
                Item::Barrel => Item::Barrel,
                Item::Member(at) => Item::Member(name(at)?),
                Item::Chieftain => Item::Chieftain,
            };
        }
        for _ in 1..MAX_ITEMS {
            for place in 1..MAX_ITEMS {
                if place < self.len.into() && items[place - 1] > items[place] {
                    items.swap(place - 1, place);
                }
            }
        }
        Ok(Payment { items, len: self.len })
    }
}

impl<At> Payment<At> {
    #[inline]
    pub fn items(&self) -> &[Item<At>] {
        &self.items[..usize::from(self.len)]
    }
}

impl<At: Ord> Ord for Payment<At> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.items().cmp(other.items())
    }
}

impl<At: PartialOrd> PartialOrd for Payment<At> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.items().partial_cmp(other.items())
    }
}

impl<At: fmt::Debug> fmt::Debug for Payment<At> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.items().fmt(f)
    }
}
