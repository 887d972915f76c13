use crate::numbers::MAX_CUBES_ON_TILE;
use crate::plot::ByPlot;
use crate::{ByResource, Cell, Plot, Plots, Resource, Tile};

/// The tiles of all territories, and what is on them. One pool for all seats keeps the position
/// small, however lopsided the territories are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Land {
    pub(crate) tiles: ByPlot<Tile>,
    pub(crate) cells: ByPlot<Cell>,
    pub(crate) members: ByPlot<u8>,
    /// Two bits for each resource, then two for their total.
    cubes: ByPlot<u16>,
    /// The tiles in the eight cells around each.
    pub(crate) around: ByPlot<Plots>,
    /// Which of the five by five cells about each tile are taken: see [`window_bit`].
    pub(crate) window: ByPlot<u32>,
    /// The tiles in or beside each column, and each row. They repeat every [`BANDS`] cells.
    columns: [Plots; BANDS],
    rows: [Plots; BANDS],
    /// Tiles so far out that the bands may mistake them for others.
    outlying: Plots,
    pub(crate) manned: Plots,
    pub(crate) holding: ByResource<Plots>,
    /// Lochs, and tiles full of cubes.
    pub(crate) idle: Plots,
    placed: u8,
}

/// The bit of a window for the cell so far from its middle, by at most two each way.
pub(crate) const fn window_bit(east: i8, south: i8) -> u32 {
    1 << ((south + 2) * 5 + east + 2)
}

const BANDS: usize = 16;

#[inline]
fn band(coordinate: i8) -> usize {
    usize::from(coordinate.cast_unsigned()) % BANDS
}

#[inline]
fn is_outlying(cell: Cell) -> bool {
    usize::from(cell.distance(Cell::START)) >= BANDS / 2 - 1
}

const TOTAL_SHIFT: u16 = 10;

impl Land {
    pub(crate) const EMPTY: Self = Self {
        tiles: ByPlot::filled(Tile::START),
        cells: ByPlot::filled(Cell::START),
        members: ByPlot::filled(0),
        cubes: ByPlot::filled(0),
        around: ByPlot::filled(Plots::NONE),
        window: ByPlot::filled(0),
        columns: [Plots::NONE; BANDS],
        rows: [Plots::NONE; BANDS],
        outlying: Plots::NONE,
        manned: Plots::NONE,
        holding: ByResource([Plots::NONE; 5]),
        idle: Plots::NONE,
        placed: 0,
    };

    /// Lays `tile` among the plots of one `territory`.
    #[inline]
    pub(crate) fn place(&mut self, tile: Tile, cell: Cell, territory: Plots) -> Plot {
        let plot = Plot(self.placed);
        self.placed += 1;
        let (mut around, mut window) = (Plots::NONE, window_bit(0, 0));
        let (before, beyond) = (cell.offset(-1, -1), cell.offset(1, 1));
        let columns = self.columns[band(before.x)] | self.columns[band(beyond.x)];
        let rows = self.rows[band(before.y)] | self.rows[band(beyond.y)];
        for other in (territory & columns & rows).iter() {
            let there = self.cells[other];
            let distance = there.distance(cell);
            if distance <= 2 {
                let (east, south) = (there.x - cell.x, there.y - cell.y);
                window |= window_bit(east, south);
                self.window[other] |= window_bit(-east, -south);
                if distance == 1 {
                    around.insert(other);
                    self.around[other].insert(plot);
                }
            }
        }
        self.tiles[plot] = tile;
        self.cells[plot] = cell;
        self.around[plot] = around;
        self.window[plot] = window;
        if tile.kind().activation().is_none() {
            self.idle.insert(plot);
        }
        for step in -1..=1 {
            self.columns[band(cell.x + step)].insert(plot);
            self.rows[band(cell.y + step)].insert(plot);
        }
        if is_outlying(cell) {
            self.outlying.insert(plot);
        }
        plot
    }

    /// The plots of one `territory` on `cell` and in the eight cells around it.
    #[inline]
    pub(crate) fn near(&self, cell: Cell, territory: Plots) -> Plots {
        let near = territory & self.columns[band(cell.x)] & self.rows[band(cell.y)];
        if !is_outlying(cell) && (near & self.outlying).is_empty() {
            return near;
        }
        let near = near.iter().filter(|&plot| self.cells[plot].distance(cell) <= 1);
        near.fold(Plots::NONE, |plots, plot| plots | plot.into())
    }

    #[inline]
    pub(crate) fn cubes_of(&self, plot: Plot, resource: Resource) -> u8 {
        (self.cubes[plot] >> (2 * resource as u16) & 3) as u8
    }

    #[inline]
    pub(crate) fn cube_count(&self, plot: Plot) -> u8 {
        (self.cubes[plot] >> TOTAL_SHIFT) as u8
    }

    #[inline]
    pub(crate) fn add_cube(&mut self, plot: Plot, resource: Resource) {
        self.cubes[plot] += one_cube(resource);
        self.holding[resource].insert(plot);
        if self.cube_count(plot) == MAX_CUBES_ON_TILE {
            self.idle.insert(plot);
        }
    }

    #[inline]
    pub(crate) fn remove_cube(&mut self, plot: Plot, resource: Resource) {
        // A loch never holds three cubes, so it stays idle.
        if self.cube_count(plot) == MAX_CUBES_ON_TILE {
            self.idle.remove(plot);
        }
        self.cubes[plot] -= one_cube(resource);
        if self.cubes_of(plot, resource) == 0 {
            self.holding[resource].remove(plot);
        }
    }

    #[inline]
    pub(crate) fn add_members(&mut self, plot: Plot, count: u8) {
        self.members[plot] += count;
        self.manned.insert(plot);
    }

    #[inline]
    pub(crate) fn remove_member(&mut self, plot: Plot) {
        self.members[plot] -= 1;
        if self.members[plot] == 0 {
            self.manned.remove(plot);
        }
    }
}

#[inline]
fn one_cube(resource: Resource) -> u16 {
    1 << (2 * resource as u16) | 1 << TOTAL_SHIFT
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bands repeat every 16 cells, so these territories hold tiles that share them.
    #[test]
    fn neighbours_are_exact_in_a_territory_wider_than_the_bands() {
        for turn in [|x, y| Cell::new(x, y), |x, y| Cell::new(y, x)] {
            let (mut land, mut plots) = (Land::EMPTY, Plots::NONE);
            for (along, across) in (-12..20).flat_map(|along| [(along, 0), (along, 1)]) {
                plots.insert(land.place(Tile::START, turn(along, across), plots));
            }
            for cell in (-14..22).flat_map(|along| (-2..4).map(move |across| turn(along, across))) {
                let scanned = plots.iter().filter(|&plot| land.cells[plot].distance(cell) <= 1);
                assert!(land.near(cell, plots).iter().eq(scanned), "{cell}");
            }
            for plot in plots.iter() {
                assert_eq!(land.around[plot], land.near(land.cells[plot], plots) - plot.into());
            }
        }
    }
}
