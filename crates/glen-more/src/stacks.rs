use cairn_core::{Random, Seed};

use crate::Tile;
use crate::tile::STACK_STARTS;

const LAST_STACK: u8 = 3;

/// The tiles still to be drawn: which they are, never their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacks {
    current: u8,
    /// A bit for each tile of the current stack.
    left: u32,
}

impl Stacks {
    pub(crate) fn starting_at(current: u8) -> Self {
        let size = STACK_STARTS[usize::from(current) + 1] - STACK_STARTS[usize::from(current)];
        Self { current, left: (1 << size) - 1 }
    }

    /// The lowest stack with tiles left, from 0 to 3.
    #[inline]
    pub fn current(self) -> u8 {
        self.current
    }

    /// The tiles that the next draw may bring.
    #[inline]
    pub fn drawable(self) -> impl Iterator<Item = Tile> + Clone {
        let mut left = self.left;
        std::iter::from_fn(move || {
            let tile = (left != 0).then(|| Tile(self.first() + left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(tile)
        })
    }

    /// Those of all stacks.
    pub fn to_come(self) -> impl Iterator<Item = Tile> + Clone {
        self.drawable().chain((self.end()..Tile::START.0).map(Tile))
    }

    /// How many tiles all stacks hold.
    #[inline]
    pub fn count(self) -> u8 {
        self.left.count_ones() as u8 + Tile::START.0 - self.end()
    }

    /// The scoring that comes next, from 1 to 3.
    #[inline]
    pub fn next_scoring(self) -> u8 {
        self.current.max(1)
    }

    /// How many draws until then.
    #[inline]
    pub fn until_scoring(self) -> u8 {
        self.count() - (Tile::START.0 - STACK_STARTS[usize::from(self.next_scoring()) + 1])
    }

    #[inline]
    pub(crate) fn random(self, random: &mut Random) -> Option<Tile> {
        self.drawable().nth(random.below(self.left.count_ones() as usize))
    }

    /// The seed shuffles the whole stack; the first tile of that order still there is drawn.
    pub(crate) fn seeded(self, seed: Seed) -> Option<Tile> {
        let mut order: Vec<Tile> = Self::starting_at(self.current).drawable().collect();
        seed.stream(self.current.into(), 0).shuffle(&mut order);
        order.into_iter().find(|&tile| self.drawable().any(|left| left == tile))
    }

    /// Takes a drawable tile, and tells which stack that emptied, if any.
    #[inline]
    pub(crate) fn draw(&mut self, tile: Tile) -> Option<u8> {
        self.left &= !(1 << (tile.0 - self.first()));
        let emptied = (self.left == 0).then_some(self.current)?;
        if emptied < LAST_STACK {
            *self = Self::starting_at(emptied + 1);
        }
        Some(emptied)
    }

    #[inline]
    fn first(self) -> u8 {
        STACK_STARTS[usize::from(self.current)]
    }

    #[inline]
    fn end(self) -> u8 {
        STACK_STARTS[usize::from(self.current) + 1]
    }
}
