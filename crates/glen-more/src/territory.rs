use arrayvec::ArrayVec;

use crate::land::{Land, window_bit};
use crate::numbers::MAX_CUBES_ON_TILE;
use crate::{Basket, ByResource, Cell, Clan, Line, Plot, Plots, Resource, Tile};

/// Room for every cell beside a territory of 64 tiles in a line.
pub type Cells = ArrayVec<Cell, 130>;

/// The eight cells about the middle of a window.
const RING: u32 = 0b01110_01010_01110 << 5;

/// One seat's tiles, and what is on them.
#[derive(Clone, Copy)]
pub struct Territory<'a> {
    pub(crate) land: &'a Land,
    pub(crate) clan: &'a Clan,
}

impl Territory<'_> {
    #[inline]
    pub fn plots(self) -> Plots {
        self.clan.plots
    }

    #[inline]
    pub fn plot_at(self, cell: Cell) -> Option<Plot> {
        self.plots().iter().find(|&plot| self.cell(plot) == cell)
    }

    #[inline]
    pub fn tile(self, plot: Plot) -> Tile {
        self.land.tiles[plot]
    }

    #[inline]
    pub fn cell(self, plot: Plot) -> Cell {
        self.land.cells[plot]
    }

    #[inline]
    pub fn members(self, plot: Plot) -> u8 {
        self.land.members[plot]
    }

    /// On all tiles together.
    #[inline]
    pub fn member_count(self) -> u8 {
        self.manned().iter().map(|plot| self.members(plot)).sum()
    }

    /// The tiles that a clan member stands on.
    #[inline]
    pub fn manned(self) -> Plots {
        self.land.manned & self.plots()
    }

    #[inline]
    pub fn cubes(self, plot: Plot) -> Basket {
        ByResource(Resource::ALL.map(|resource| self.land.cubes_of(plot, resource)))
    }

    #[inline]
    pub fn cube_count(self, plot: Plot) -> u8 {
        self.land.cube_count(plot)
    }

    #[inline]
    pub fn is_full(self, plot: Plot) -> bool {
        self.cube_count(plot) == MAX_CUBES_ON_TILE
    }

    /// The tiles with a cube of `resource`.
    #[inline]
    pub fn holding(self, resource: Resource) -> Plots {
        self.land.holding[resource] & self.plots()
    }

    /// The tiles in the eight cells around `plot`.
    #[inline]
    pub fn around(self, plot: Plot) -> Plots {
        self.land.around[plot]
    }

    /// The tiles that one placed at `cell` would bring into reach.
    #[inline]
    pub fn around_cell(self, cell: Cell) -> Plots {
        let near =
            self.land.near(cell, self.plots()).iter().filter(|&plot| self.cell(plot) != cell);
        near.fold(Plots::NONE, |plots, plot| plots | plot.into())
    }

    /// Each cell where some tile may go, with that tile's line and the tiles around the cell.
    #[inline]
    pub fn for_each_site(self, mut visit: impl FnMut(Line, Cell, Plots)) {
        let manned = self.manned();
        self.for_each_plain_site(manned, |cell, around| visit(Line::Plain, cell, around));
        for (line, ends) in [(Line::River, self.clan.river_ends), (Line::Road, self.clan.road_ends)]
        {
            self.for_each_line_end(ends, manned, |cell, around| visit(line, cell, around));
        }
    }

    /// Where a tile with `line` may go.
    #[inline]
    pub fn placements(self, line: Line) -> Cells {
        self.placements_near(line, self.manned())
    }

    /// Where a tile with `line` could go if the clan members stood on `manned`.
    #[inline]
    pub fn placements_near(self, line: Line, manned: Plots) -> Cells {
        let mut cells = Cells::new();
        let add = |cell, _| cells.push(cell);
        match line {
            Line::Plain => self.for_each_plain_site(manned, add),
            Line::River => self.for_each_line_end(self.clan.river_ends, manned, add),
            Line::Road => self.for_each_line_end(self.clan.road_ends, manned, add),
            Line::Both => {}
        }
        cells
    }

    /// Only the four cells at the ends of river and road face an edge that is not plain.
    #[inline]
    fn for_each_plain_site(self, manned: Plots, mut visit: impl FnMut(Cell, Plots)) {
        let mut earlier = Plots::NONE;
        for plot in manned.iter() {
            let (middle, taken) = (self.cell(plot), self.land.window[plot]);
            let beside = taken << 1 | taken >> 1 | taken << 5 | taken >> 5;
            let mut open = beside & RING & !taken;
            for end in self.clan.river_ends.into_iter().chain(self.clan.road_ends) {
                // The rim of a window is outside its ring.
                let offset = |to: i8, from: i8| to.saturating_sub(from).clamp(-2, 2);
                open &= !window_bit(offset(end.x, middle.x), offset(end.y, middle.y));
            }
            while open != 0 {
                let bit = open.trailing_zeros() as i8;
                open &= open - 1;
                let cell = Cell::new(middle.x + bit % 5 - 2, middle.y + bit / 5 - 2);
                let around = self.land.near(cell, self.plots());
                if (around & earlier).is_empty() {
                    visit(cell, around);
                }
            }
            earlier.insert(plot);
        }
    }

    /// A line cannot grow towards a tile that lies just beyond its end: that edge is plain.
    #[inline]
    fn for_each_line_end(self, ends: [Cell; 2], manned: Plots, mut visit: impl FnMut(Cell, Plots)) {
        for end in ends {
            let around = self.land.near(end, self.plots());
            let Some(plot) = (around & manned).oldest() else { continue };
            let (middle, beyond) = (self.cell(plot), end.offset(end.x.signum(), end.y.signum()));
            if self.land.window[plot] & window_bit(beyond.x - middle.x, beyond.y - middle.y) == 0 {
                visit(end, around);
            }
        }
    }
}
