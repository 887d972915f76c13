//! The cells of a territory: its tiles, and where the planned one may go.

use cairn_core::{Message, message};
use cairn_glen_more::{Basket, Cell, Gain, Move, Plot, Plots, Tile};

use crate::amount::Amount;
use crate::scene::{Scene, Selection};
use crate::{Preview, words};

/// What a placed tile is good for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Idle,
    Usable,
    UsableByNess,
    Used,
    /// The clan member at that cell may step here.
    Target(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedTile {
    pub cell: Cell,
    pub tile: Tile,
    pub cubes: Basket,
    pub members: u8,
    pub role: Role,
    /// A clan member here could spend a movement point.
    pub can_walk: bool,
    pub is_new: bool,
    pub is_selected: bool,
    pub is_advised: bool,
}

impl PlacedTile {
    /// For a screen reader.
    pub fn sentences(&self) -> Vec<Message> {
        let (tile, cell) = (words::tile_with_line(self.tile), words::cell(self.cell));
        let mut things = words::cubes(self.cubes);
        things.extend((self.members > 0).then(|| words::gain(Gain::Members(self.members))));
        let mut sentences = vec![message!("gm-tile-at", tile = tile, cell = cell)];
        sentences.extend((!things.is_empty()).then(|| message!("gm-holds", things = things)));
        sentences.extend(self.is_new.then(|| message!("gm-is-new")));
        sentences.extend(match self.role {
            Role::Usable => Some(message!("gm-is-usable")),
            Role::UsableByNess => Some(message!("gm-is-usable-by-ness")),
            Role::Used => Some(message!("gm-is-used")),
            Role::Target(_) => Some(message!("gm-is-target")),
            Role::Idle => None,
        });
        sentences
    }
}

/// Those of the territory that is shown, in the order in which they were placed.
pub fn placed_tiles(scene: Scene) -> Vec<PlacedTile> {
    let (game, territory) = (scene.game, scene.game.territory(scene.shown));
    let is_at_home = scene.is_at_home();
    let selected = match scene.selection {
        Selection::Cell(cell) => Some(cell),
        _ => None,
    };
    let walkers = if is_at_home && game.steps() > 0 { territory.manned() } else { Plots::NONE };
    let walker = walkers.iter().find(|&plot| Some(territory.cell(plot)) == selected);
    let advised = match scene.advised().filter(|_| is_at_home) {
        Some(Move::Walk { from, to }) if selected == Some(from) => Some(to),
        Some(Move::Walk { from, .. } | Move::Promote(from)) if selected != Some(from) => Some(from),
        _ => None,
    };
    let is_usable = |plot| {
        game.activatable().contains(plot)
            && scene.offers.iter().any(|offer| offer.cell == territory.cell(plot))
    };
    let role = |plot: Plot| match walker {
        Some(from) if territory.around(from).contains(plot) => Role::Target(territory.cell(from)),
        _ if game.used().contains(plot) => Role::Used,
        None if is_at_home && is_usable(plot) && game.reach().contains(plot) => Role::Usable,
        None if is_at_home && is_usable(plot) => Role::UsableByNess,
        _ => Role::Idle,
    };
    let placed = |plot| {
        let (cell, tile) = (territory.cell(plot), territory.tile(plot));
        PlacedTile {
            cell,
            tile,
            cubes: territory.cubes(plot),
            members: territory.members(plot),
            role: role(plot),
            can_walk: walkers.contains(plot),
            is_new: scene.news.placed[scene.shown].contains(&tile),
            is_selected: selected == Some(cell),
            is_advised: advised == Some(cell),
        }
    };
    territory.plots().iter().map(placed).collect()
}

/// A cell that the planned tile may go to.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenCell {
    pub cell: Cell,
    pub preview: Preview,
    pub is_advised: bool,
}

impl OpenCell {
    pub fn yields(&self) -> Vec<Amount> {
        Amount::yields(&self.preview)
    }

    /// For a screen reader.
    pub fn sentence(&self) -> Message {
        let (cell, preview) = (words::cell(self.cell), words::preview(&self.preview));
        message!("gm-open-cell", cell = cell, preview = preview)
    }
}

pub fn open_cells(scene: Scene) -> Vec<OpenCell> {
    let Some(plan) = scene.plan.filter(|_| scene.is_at_home()) else { return Vec::new() };
    let advised = match scene.advised() {
        Some(Move::Take { tile, cell, .. }) if tile == plan.tile => Some(cell),
        _ => None,
    };
    let open = |(cell, preview): &(Cell, Preview)| OpenCell {
        cell: *cell,
        preview: preview.clone(),
        is_advised: advised == Some(*cell),
    };
    plan.cells.iter().map(open).collect()
}

/// What should be in view of a territory too large for its box, the most urgent first: what is
/// advised, then what waits for a tap, or else the newest tile.
pub fn cells_to_show(placed: &[PlacedTile], open: &[OpenCell]) -> Vec<Cell> {
    let those = |is_wanted: fn(&PlacedTile) -> bool| {
        placed.iter().filter(move |tile| is_wanted(tile)).map(|tile| tile.cell)
    };
    let mut cells: Vec<Cell> = those(|tile| tile.is_advised).collect();
    cells.extend(open.iter().filter(|open| open.is_advised).chain(open).map(|open| open.cell));
    cells.extend(those(|tile| tile.is_selected || matches!(tile.role, Role::Target(_))));
    if cells.is_empty() {
        cells.extend(placed.last().map(|tile| tile.cell));
    }
    cells
}
