//! The strategy guide's advice, each piece with the bad habit that it warns of.

use cairn_glen_more::{Frame, GlenMore, Move, Place};

use super::tile_taken;
use crate::{Lesson, Theme};

pub const LONG_JUMP: usize = 7;

pub(super) const LESSONS: &[Lesson<GlenMore>] = &[
    Lesson {
        id: "long-jumps",
        pieces: &["village-0", "field-0", "forest-1a"],
        theme: Theme::TEMPO,
        bend: |game, turn| (jump(game, &turn) >= LONG_JUMP).then_some(turn),
    },
    Lesson {
        id: "nearest-tile",
        pieces: &["duart-castle", "iona-abbey"],
        theme: Theme::BUILDING,
        bend: |game, turn| {
            let nearest = game.chain().tiles().find(|&tile| game.can_take(tile));
            (tile_taken(&turn) == nearest).then_some(turn)
        },
    },
    Lesson {
        id: "no-trade",
        pieces: &["bridge-3", "large-fair-3"],
        theme: Theme::TRADE,
        bend: |_, turn| {
            tile_taken(&turn).is_none_or(|tile| tile.frame() != Frame::Brown).then_some(turn)
        },
    },
    Lesson {
        id: "no-whisky",
        pieces: &["field-0", "distillery-3", "donan-castle"],
        theme: Theme::WHISKY,
        bend: |_, turn| {
            tile_taken(&turn).is_none_or(|tile| tile.kind().barrels() == 0).then_some(turn)
        },
    },
    Lesson {
        id: "no-chieftains",
        pieces: &["village-0", "castle-of-mey"],
        theme: Theme::CHIEFTAINS,
        bend: |_, mut turn| {
            turn.retain(|mv| !matches!(mv, Move::Promote(_)));
            Some(turn)
        },
    },
];

/// How many places along the chain `turn` goes.
pub fn jump(game: &GlenMore, turn: &[Move]) -> usize {
    tile_taken(turn).and_then(|tile| game.chain().position(Place::Tile(tile))).unwrap_or(0)
}
