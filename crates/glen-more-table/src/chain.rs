use cairn_core::{Message, message};
use cairn_glen_more::{GlenMore, Move, Phase, Place, Tile};

use crate::milestone::Milestone;
use crate::scene::{Scene, Selection};
use crate::{Obstacle, words};

/// A tile of the chain, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct ChainTile {
    pub tile: Tile,
    pub slot: usize,
    pub obstacle: Option<Obstacle>,
    pub milestone: Option<Milestone>,
    pub is_new: bool,
    pub is_selected: bool,
    pub is_advised: bool,
}

impl ChainTile {
    /// For a screen reader.
    pub fn sentences(&self) -> Vec<Message> {
        let mut sentences = words::unplaced(self.tile).to_vec();
        sentences.extend(self.is_new.then(|| message!("gm-is-new")));
        sentences.extend(self.obstacle.as_ref().map(Obstacle::reason));
        sentences.extend(self.milestone.map(Milestone::sentence));
        sentences
    }
}

pub fn chain_tiles(scene: Scene) -> Vec<ChainTile> {
    let (game, is_choosing) = (scene.game, scene.is_in(Phase::Take));
    let advised = match scene.advised() {
        Some(Move::Take { tile, .. } | Move::Discard(tile)) => Some(tile),
        _ => None,
    };
    let drawn = |tile| {
        let is_selected = scene.selection == Selection::Chain(tile);
        ChainTile {
            tile,
            slot: slot_of(game, Place::Tile(tile)).unwrap_or(0),
            obstacle: is_choosing.then(|| Obstacle::to(game, tile)).flatten(),
            milestone: is_choosing.then(|| Milestone::after_taking(game, tile)).flatten(),
            is_new: scene.news.drawn.contains(&tile),
            is_selected,
            is_advised: advised == Some(tile) && !is_selected,
        }
    };
    game.chain().tiles().map(drawn).collect()
}

/// Where a place is drawn. During a turn the back stays empty, so that nothing shifts under the
/// player's hand.
pub fn slot_of(game: &GlenMore, place: Place) -> Option<usize> {
    let is_mid_turn =
        matches!(game.phase(), Phase::Gain { .. } | Phase::Activate | Phase::Discarded);
    Some(game.chain().position(place)? + usize::from(is_mid_turn))
}

/// Who stands between `tile`, or the front, and the tile behind it.
pub fn figures_behind(game: &GlenMore, tile: Option<Tile>) -> Vec<Place> {
    let mut figures = Vec::new();
    for place in game.chain().places().take_while(|&at| Some(at) != tile.map(Place::Tile)) {
        match place {
            Place::Tile(_) => figures.clear(),
            _ => figures.push(place),
        }
    }
    figures
}
