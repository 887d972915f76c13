//! The quick turns of playouts: one for each tile, on its best site, by the usual routine.

use arrayvec::ArrayVec;
use cairn_core::Random;
use cairn_glen_more::{Chain, GlenMore, Phase, Place, Tile};

use super::routine::{self, Start};
use super::sites::{Sites, Yields};

/// Plays chance until a seat is next or the game is over. Returns how many moves that took.
#[inline]
pub(super) fn settle_chance(game: &mut GlenMore, random: &mut Random) -> u32 {
    let mut moves = 0;
    while let Some(action) = game.random_chance(random) {
        game.apply(action, &mut |_| {});
        moves += 1;
    }
    moves
}

/// A way to begin a turn, and what a glance tells about it.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) start: Start,
    pub(super) tile: Tile,
    /// Its place in the chain, from the back.
    pub(super) distance: u8,
    /// How many figures it lies beyond.
    pub(super) overtakes: u8,
    pub(super) price: u8,
    /// Of the tiles around its site, as [`Yields`] counts.
    pub(super) site_yields: u8,
}

pub(super) struct Openings {
    /// Never empty.
    pub(super) list: ArrayVec<Opening, { Chain::LENGTH }>,
    pub(super) yields: Yields,
}

impl Openings {
    /// Those of the mover.
    #[inline]
    pub(super) fn of(game: &GlenMore) -> Self {
        let yields = Yields::new(game.clan(game.mover()).cubes);
        let mut openings = Self { list: ArrayVec::new(), yields };
        if game.phase() == Phase::Take {
            openings.add_best_sites(game);
        }
        if openings.list.is_empty() {
            openings.add_last_resorts(game);
        }
        openings
    }

    #[inline]
    fn add_best_sites(&mut self, game: &GlenMore) {
        let sites = Sites::survey(game.own(), &self.yields);
        // A bit for each place, since jumps on what stands there would be hard to predict.
        let (mut tiles, mut figures, mut placeable) = ([Tile::START; Chain::LENGTH], 0_u16, 0_u16);
        for (distance, (place, tile)) in game.chain().places().zip(&mut tiles).enumerate() {
            let is_tile = matches!(place, Place::Tile(_));
            *tile = if let Place::Tile(tile) = place { tile } else { Tile::START };
            figures |= u16::from(!is_tile) << distance;
            placeable |= u16::from(is_tile & sites.best(tile.line()).is_some()) << distance;
        }
        while placeable != 0 {
            let distance = placeable.trailing_zeros() as u8;
            placeable &= placeable - 1;
            let tile = tiles[usize::from(distance)];
            if let Some(site) = sites.best(tile.line())
                && let Some(price) = routine::price_of_tile(game, tile)
                && routine::can_take_at(game, tile, site.cell)
            {
                let (start, site_yields) = (Start::Take(tile, site.cell), site.yields);
                // The first figure is the mover's own.
                let overtakes = (figures & ((1 << distance) - 1)).count_ones() as u8 - 1;
                self.list.push(Opening { start, tile, distance, overtakes, price, site_yields });
            }
        }
    }

    /// Discards, Loch Ness on its worse site, or the rest of a turn.
    #[cold]
    fn add_last_resorts(&mut self, game: &GlenMore) {
        for start in routine::starts(game).into_iter().take(Chain::LENGTH) {
            let tile = start.tile().unwrap_or(Tile::START);
            let distance = game.chain().position(Place::Tile(tile)).unwrap_or(0) as u8;
            let opening = Opening { start, tile, distance, overtakes: 0, price: 0, site_yields: 0 };
            self.list.push(opening);
        }
    }
}
