use std::fmt;

use crate::Resource::{Cattle, Grain, Sheep, Stone, Wood};
use crate::{Basket, Cost, Frame, Kind};

/// One of the 67 stack tiles, or a start village.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(crate) u8);

/// What runs across a tile, from edge to edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Plain,
    /// North to south.
    River,
    /// West to east.
    Road,
    /// A start village's.
    Both,
}

impl Line {
    pub const fn has_river(self) -> bool {
        matches!(self, Self::River | Self::Both)
    }

    pub const fn has_road(self) -> bool {
        matches!(self, Self::Road | Self::Both)
    }
}

/// Where each stack starts in [`FACES`], and where the last one ends.
pub(crate) const STACK_STARTS: [u8; 5] = [0, 8, 31, 50, 67];

impl Tile {
    /// How many tiles the stacks hold.
    pub const COUNT: usize = 67;
    pub const START: Self = Self(Self::COUNT as u8);

    /// The stack tiles, stack by stack.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::START.0).map(Self)
    }

    /// A stack tile, by the name that a record gives it.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|tile| tile.id() == id)
    }

    /// Below [`Self::COUNT`], or equal to it for a start village.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn id(self) -> &'static str {
        FACES[self.index()].0
    }

    #[inline]
    pub fn kind(self) -> Kind {
        FACES[self.index()].1
    }

    #[inline]
    pub fn line(self) -> Line {
        FACES[self.index()].2
    }

    #[inline]
    pub fn cost(self) -> Cost {
        FACES[self.index()].3
    }

    #[inline]
    pub fn frame(self) -> Frame {
        self.kind().frame()
    }

    /// From 0 to 3; a start village is in none.
    pub fn stack(self) -> Option<u8> {
        (0..4).find(|&stack| self.0 < STACK_STARTS[usize::from(stack) + 1])
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

struct Face(&'static str, Kind, Line, Cost);

const WOOD: Cost = Cost::Cubes(&Basket::of(&[Wood]));
const STONE: Cost = Cost::Cubes(&Basket::of(&[Stone]));
const WOOD_STONE: Cost = Cost::Cubes(&Basket::of(&[Wood, Stone]));
const WOOD_STONE_SHEEP: Cost = Cost::Cubes(&Basket::of(&[Wood, Stone, Sheep]));
const WOOD_STONE_CATTLE: Cost = Cost::Cubes(&Basket::of(&[Wood, Stone, Cattle]));
const WOOD_STONE_GRAIN: Cost = Cost::Cubes(&Basket::of(&[Wood, Stone, Grain]));

/// Seeds and links depend on this order: it never changes.
static FACES: [Face; Tile::COUNT + 1] = [
    // Stack 0
    Face("village-0", Kind::Village, Line::Road, Cost::Free),
    Face("forest-0a", Kind::Forest, Line::River, Cost::Free),
    Face("forest-0b", Kind::Forest, Line::Road, Cost::Free),
    Face("quarry-0a", Kind::Quarry, Line::River, Cost::Free),
    Face("quarry-0b", Kind::Quarry, Line::Road, Cost::Free),
    Face("field-0", Kind::Field, Line::Road, Cost::Free),
    Face("meadow-0", Kind::Meadow, Line::River, Cost::Free),
    Face("pasture-0", Kind::Pasture, Line::River, Cost::Free),
    // Stack 1
    Face("armadale-castle", Kind::ArmadaleCastle, Line::Plain, WOOD_STONE),
    Face("castle-moil", Kind::CastleMoil, Line::Plain, WOOD_STONE_GRAIN),
    Face("castle-stalker", Kind::CastleStalker, Line::River, WOOD_STONE),
    Face("village-1a", Kind::Village, Line::Plain, STONE),
    Face("village-1b", Kind::Village, Line::Plain, WOOD),
    Face("village-1c", Kind::Village, Line::River, STONE),
    Face("village-1d", Kind::Village, Line::River, WOOD),
    Face("village-1e", Kind::Village, Line::Road, STONE),
    Face("distillery-1a", Kind::Distillery, Line::Plain, STONE),
    Face("distillery-1b", Kind::Distillery, Line::Road, STONE),
    Face("forest-1a", Kind::Forest, Line::Plain, Cost::Free),
    Face("forest-1b", Kind::Forest, Line::Plain, Cost::Free),
    Face("quarry-1a", Kind::Quarry, Line::Plain, Cost::Free),
    Face("quarry-1b", Kind::Quarry, Line::Plain, Cost::Free),
    Face("field-1a", Kind::Field, Line::Plain, Cost::Free),
    Face("field-1b", Kind::Field, Line::Road, Cost::Free),
    Face("meadow-1", Kind::Meadow, Line::Plain, Cost::Free),
    Face("pasture-1", Kind::Pasture, Line::Plain, Cost::Free),
    Face("cattle-butcher-1", Kind::CattleButcher, Line::Plain, Cost::Free),
    Face("sheep-butcher-1", Kind::SheepButcher, Line::Plain, Cost::Free),
    Face("small-fair-1a", Kind::SmallFair, Line::Plain, WOOD),
    Face("small-fair-1b", Kind::SmallFair, Line::Road, WOOD),
    Face("loch-lochy", Kind::LochLochy, Line::River, Cost::Free),
    // Stack 2
    Face("castle-of-mey", Kind::CastleOfMey, Line::Plain, WOOD_STONE_CATTLE),
    Face("duart-castle", Kind::DuartCastle, Line::Plain, WOOD_STONE_SHEEP),
    Face("village-2a", Kind::Village, Line::Plain, WOOD),
    Face("village-2b", Kind::Village, Line::River, STONE),
    Face("village-2c", Kind::Village, Line::Road, WOOD),
    Face("distillery-2", Kind::Distillery, Line::Plain, STONE),
    Face("forest-2", Kind::Forest, Line::Road, Cost::Free),
    Face("iona-abbey", Kind::IonaAbbey, Line::Road, WOOD_STONE_SHEEP),
    Face("quarry-2", Kind::Quarry, Line::Plain, Cost::Free),
    Face("field-2a", Kind::Field, Line::Plain, Cost::Free),
    Face("field-2b", Kind::Field, Line::Plain, Cost::Free),
    Face("meadow-2", Kind::Meadow, Line::River, Cost::Free),
    Face("pasture-2", Kind::Pasture, Line::Road, Cost::Free),
    Face("middle-fair-2", Kind::MiddleFair, Line::Road, WOOD),
    Face("mixed-butcher-2", Kind::MixedButcher, Line::Plain, WOOD),
    Face("tavern-2a", Kind::Tavern, Line::Plain, Cost::Barrel),
    Face("tavern-2b", Kind::Tavern, Line::Plain, Cost::Barrel),
    Face("loch-morar", Kind::LochMorar, Line::River, Cost::Free),
    Face("loch-ness", Kind::LochNess, Line::River, Cost::Person),
    // Stack 3
    Face("cawdor-castle", Kind::CawdorCastle, Line::Plain, WOOD_STONE_CATTLE),
    Face("donan-castle", Kind::DonanCastle, Line::Road, WOOD_STONE_GRAIN),
    Face("village-3a", Kind::Village, Line::Plain, STONE),
    Face("village-3b", Kind::Village, Line::River, WOOD),
    Face("village-3c", Kind::Village, Line::Road, STONE),
    Face("distillery-3", Kind::Distillery, Line::Road, STONE),
    Face("forest-3", Kind::Forest, Line::Plain, Cost::Free),
    Face("quarry-3", Kind::Quarry, Line::Road, Cost::Free),
    Face("field-3", Kind::Field, Line::Plain, Cost::Free),
    Face("meadow-3", Kind::Meadow, Line::Plain, Cost::Free),
    Face("pasture-3", Kind::Pasture, Line::Plain, Cost::Free),
    Face("bridge-3", Kind::Bridge, Line::River, Cost::Free),
    Face("grocer-3", Kind::Grocer, Line::Plain, STONE),
    Face("large-fair-3", Kind::LargeFair, Line::Road, WOOD),
    Face("large-tavern-3", Kind::LargeTavern, Line::Plain, Cost::Barrel),
    Face("loch-oich", Kind::LochOich, Line::River, Cost::TwoDifferent),
    Face("loch-shiel", Kind::LochShiel, Line::River, Cost::Free),
    // In no stack
    Face("start-village", Kind::Village, Line::Both, Cost::Free),
];
