//! A rough measure of where a tile does most: what the tiles around it would yield.

use std::hint::select_unpredictable;

use cairn_glen_more::Resource::{Cattle, Grain, Sheep, Stone, Wood};
use cairn_glen_more::{Basket, Cell, Kind, Line, Plots, Resource, Territory};

/// About what activating each kind of tile gains a clan that holds certain cubes, in quarters of
/// a point.
pub(super) struct Yields([u8; Kind::ALL.len()]);

impl Yields {
    pub(super) const PER_POINT: f32 = 4.0;

    #[inline]
    pub(super) fn new(cubes: Basket) -> Self {
        let has = |resource| u8::from(cubes[resource] > 0);
        let kinds = usize::from(Resource::ALL.into_iter().map(has).sum::<u8>());
        let produce = |resource, first| first - 2 * has(resource);
        let mut yields = const { Self::steady() };
        let mut set = |kind, quarters| yields.0[kind as usize] = quarters;
        set(Kind::Forest, produce(Wood, 8));
        set(Kind::Quarry, produce(Stone, 8));
        set(Kind::Meadow, produce(Sheep, 7));
        set(Kind::Pasture, produce(Cattle, 7));
        set(Kind::Field, produce(Grain, 7));
        set(Kind::Distillery, 5 + 3 * has(Grain));
        set(Kind::SheepButcher, 1 + 2 * cubes[Sheep].min(2));
        set(Kind::CattleButcher, 1 + 2 * cubes[Cattle].min(2));
        set(Kind::MixedButcher, 4 + 3 * (has(Sheep) + has(Cattle)));
        set(Kind::SmallFair, [1, 2, 4, 6, 6, 6][kinds]);
        set(Kind::MiddleFair, [2, 4, 7, 11, 14, 14][kinds]);
        set(Kind::LargeFair, [4, 7, 12, 17, 22, 26][kinds]);
        set(Kind::Grocer, 10 + 3 * cubes.total().min(3));
        set(Kind::Bridge, 10 + 4 * (has(Wood) + has(Stone)));
        yields
    }

    /// Those that do not depend on the cubes.
    const fn steady() -> Self {
        let mut yields = [0; Kind::ALL.len()];
        let mut index = 0;
        while index < yields.len() {
            yields[index] = match Kind::ALL[index] {
                Kind::Tavern => 12,
                Kind::LargeTavern => 16,
                Kind::IonaAbbey => 9,
                kind if kind.members() > 0 => 5,
                _ => 0,
            };
            index += 1;
        }
        Self(yields)
    }

    #[inline]
    pub(super) fn of(&self, kind: Kind) -> u8 {
        self.0[kind as usize]
    }

    #[inline]
    pub(super) fn of_all(&self, territory: Territory, plots: Plots) -> u8 {
        plots.iter().map(|plot| self.of(territory.tile(plot).kind())).sum()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) cell: Cell,
    /// Of the tiles around it, as [`Yields`] counts.
    pub(super) yields: u8,
}

/// Where a territory can grow.
#[derive(Clone, Copy, Default)]
pub(super) struct Sites {
    best: [Option<Site>; 4],
    /// The tiles that some placement would activate.
    pub(super) live: Plots,
    pub(super) count: u8,
}

impl Sites {
    #[inline]
    pub(super) fn survey(territory: Territory, yields: &Yields) -> Self {
        let mut sites = Self::default();
        territory.for_each_site(|line, cell, around| {
            let site = Site { cell, yields: yields.of_all(territory, around) };
            let best = &mut sites.best[line as usize];
            let is_kept = best.is_some_and(|best| best.yields >= site.yields);
            *best = select_unpredictable(is_kept, *best, Some(site));
            sites.live = sites.live | around;
            sites.count += 1;
        });
        sites
    }

    #[inline]
    pub(super) fn best(&self, line: Line) -> Option<Site> {
        self.best[line as usize]
    }
}
