//! Which part of a territory is in view, and how large.

use cairn_core::Seat;
use cairn_glen_more::{Cell, GlenMore, Line, Phase};

pub type Point = (f32, f32);

const LARGEST_RESTING_CELL: f32 = 132.0;
const LARGEST_CELL: f32 = 260.0;
/// Pixels around the outermost cells, for their rings.
const MARGIN: f32 = 4.0;

/// A rectangle of cells, by its north-west and south-east corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Cell,
    pub last: Cell,
}

impl Bounds {
    pub fn of_tiles(game: &GlenMore, seat: Seat) -> Self {
        let territory = game.territory(seat);
        let cells = territory.plots().iter().map(|plot| territory.cell(plot));
        cells.fold(Self::of(Cell::START), Self::with)
    }

    /// The tiles, and every cell that a next one could go to. Within the seat's turn they stay as
    /// they were `before`, so that neither placing nor walking moves the land.
    pub fn with_room(game: &GlenMore, seat: Seat, before: Option<Self>) -> Self {
        let tiles = Self::of_tiles(game, seat);
        match (game.phase(), before) {
            (Phase::Over, _) => tiles,
            (phase, Some(before)) if phase != Phase::Take && game.mover() == seat => {
                before.with(tiles.first).with(tiles.last)
            }
            _ => [Line::Plain, Line::River, Line::Road]
                .into_iter()
                .flat_map(|line| game.territory(seat).placements(line))
                .fold(tiles, Self::with),
        }
    }

    fn of(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    fn with(self, cell: Cell) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.x.min(cell.x), first.y.min(cell.y)),
            last: Cell::new(last.x.max(cell.x), last.y.max(cell.y)),
        }
    }

    fn middle(self) -> Point {
        (f32::from(self.first.x + self.last.x) / 2.0, f32::from(self.first.y + self.last.y) / 2.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// In cells.
    pub centre: Point,
    /// Pixels to a cell.
    pub scale: f32,
}

/// A territory, and the box that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub bounds: Bounds,
    /// In pixels.
    pub size: Point,
    /// The pixels that a finger needs.
    pub target: f32,
}

impl Framing {
    /// All of it, however small.
    pub fn whole(self) -> Shot {
        let Bounds { first, last } = self.bounds;
        let fit = |room: f32, from: i8, to: i8| (room - 2.0 * MARGIN) / f32::from(to - from + 1);
        let scale = fit(self.size.0, first.x, last.x).min(fit(self.size.1, first.y, last.y));
        Shot { centre: self.bounds.middle(), scale: scale.floor().clamp(1.0, LARGEST_RESTING_CELL) }
    }

    /// As much of it as leaves a cell large enough for a finger.
    pub fn resting(self) -> Shot {
        let whole = self.whole();
        Shot { scale: whole.scale.max(self.target), ..whole }
    }

    /// How far from the centre of `shot` a cell may lie and still be whole, in cells.
    fn reach(self, shot: Shot) -> Point {
        let reach = |room: f32| ((room / 2.0 - MARGIN) / shot.scale - 0.5).max(0.0);
        (reach(self.size.0), reach(self.size.1))
    }

    /// The least pan that shows all of `cells`, or as many of the first as fit together.
    pub fn showing(self, shot: Shot, cells: &[Cell]) -> Shot {
        let Some(&first) = cells.first() else { return shot };
        let reach = self.reach(shot);
        let fits = |Bounds { first, last }: &Bounds| {
            f32::from(last.x - first.x) <= 2.0 * reach.0
                && f32::from(last.y - first.y) <= 2.0 * reach.1
        };
        let grow = |bounds: Bounds, &cell| Some(bounds.with(cell)).filter(fits).unwrap_or(bounds);
        let Bounds { first, last } = cells.iter().fold(Bounds::of(first), grow);
        let pan = |centre: f32, reach: f32, low: i8, high: i8| {
            centre.max(f32::from(high) - reach).min(f32::from(low) + reach)
        };
        let x = pan(shot.centre.0, reach.0, first.x, last.x);
        Shot { centre: (x, pan(shot.centre.1, reach.1, first.y, last.y)), ..shot }
    }

    /// Whether the middle of one of `cells` lies beyond the north, east, south and west edge.
    pub fn beyond(self, shot: Shot, cells: &[Cell]) -> [bool; 4] {
        let east = |cell: &Cell| (f32::from(cell.x) - shot.centre.0) * shot.scale / self.size.0;
        let south = |cell: &Cell| (f32::from(cell.y) - shot.centre.1) * shot.scale / self.size.1;
        [
            cells.iter().any(|cell| south(cell) < -0.5),
            cells.iter().any(|cell| east(cell) > 0.5),
            cells.iter().any(|cell| south(cell) > 0.5),
            cells.iter().any(|cell| east(cell) < -0.5),
        ]
    }

    /// Zooms by `factor`, and takes what lay at `from` to `to`, both in pixels from the middle.
    pub fn moved(self, shot: Shot, factor: f32, from: Point, to: Point) -> Shot {
        let (whole, Bounds { first, last }) = (self.whole(), self.bounds);
        let scale = (shot.scale * factor).clamp(whole.scale, LARGEST_CELL);
        if factor < 1.0 && scale <= whole.scale {
            return whole;
        }
        let moved = |centre: f32, from: f32, to: f32, low: i8, high: i8| {
            (centre + from / shot.scale - to / scale).clamp(low.into(), high.into())
        };
        let x = moved(shot.centre.0, from.0, to.0, first.x, last.x);
        Shot { centre: (x, moved(shot.centre.1, from.1, to.1, first.y, last.y)), scale }
    }
}
