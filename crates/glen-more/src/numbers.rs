//! The rules' numbers that belong to no table of tiles, for the engine and its reference alike.

pub const STARTING_COINS: u8 = 6;
pub const MAX_CUBES_ON_TILE: u8 = 3;
pub const LOCH_LOCHY_CUBES: u8 = 2;
/// What a chieftain counts for with the Castle of Mey.
pub const MEY_CHIEFTAIN_WORTH: u8 = 2;
/// At the end, for each village.
pub const DUART_CASTLE_POINTS: u8 = 3;
/// At the end, for each yellow tile.
pub const IONA_ABBEY_POINTS: u8 = 2;
/// At the end, for each green tile.
pub const LOCH_MORAR_POINTS: u8 = 2;
/// At the end, for each tile more than the smallest territory has.
pub const POINTS_PER_EXTRA_TILE: i16 = -3;
