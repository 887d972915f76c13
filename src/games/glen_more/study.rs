//! What the analysis board and the guide draw: turns on the chain and in the territory, and tiles.

use cairn_glen_more::{Cell, Move, Phase, Place, Tile};
use cairn_glen_more_table::slot_of;
use leptos::prelude::*;

use super::camera::CELL;
use super::face;
use super::state::State;
use crate::session::{Mark, by_spot};

fn tile_of(mv: Move) -> Option<Tile> {
    match mv {
        Move::Take { tile, .. } | Move::Discard(tile) => Some(tile),
        _ => None,
    }
}

/// A badge on each tile that a marked turn takes.
pub(super) fn on_chain(state: State, slot_style: fn(usize) -> String) -> AnyView {
    let badges = move |(tile, marks): (Tile, Vec<&Mark<Move>>)| {
        let game = state.game.read();
        let slot = slot_of(&game, Place::Tile(tile)).filter(|_| game.phase() == Phase::Take)?;
        let badges = marks.into_iter().map(Mark::badge).collect_view();
        Some(
            view! { <span class="gm-place marks" aria-hidden="true" style=slot_style(slot)>{badges}</span> },
        )
    };
    (move || {
        by_spot(&state.session.marks.read(), tile_of).into_iter().filter_map(badges).collect_view()
    })
    .into_any()
}

/// Each marked turn's tile, faintly, where it would go.
pub(super) fn in_territory(state: State) -> AnyView {
    let ghost = |mark: &Mark<Move>| {
        let tile = mark.moves.iter().find_map(|&mv| tile_of(mv))?;
        Some(
            view! { <span class="ghost pictured" data-kind=mark.kind data-face=face::tile(tile, false)>{mark.badge()}</span> },
        )
    };
    let ghosts = move |(cell, marks): (Cell, Vec<&Mark<Move>>)| {
        let game = state.game.read();
        let is_free = state.plan.read().is_none() && game.phase() == Phase::Take;
        let style =
            format!("left:{}px;top:{}px", i32::from(cell.x) * CELL, i32::from(cell.y) * CELL);
        (is_free && state.shown.get() == game.mover()).then(|| {
            let count = marks.len();
            view! { <span class="ghosts" aria-hidden="true" data-count=count style=style>{marks.into_iter().filter_map(ghost).collect_view()}</span> }
        })
    };
    let cell_of = |mv| if let Move::Take { cell, .. } = mv { Some(cell) } else { None };
    (move || {
        by_spot(&state.session.marks.read(), cell_of).into_iter().filter_map(ghosts).collect_view()
    })
    .into_any()
}

pub(super) fn exhibit(id: &str) -> Option<AnyView> {
    let face = face::tile(Tile::from_id(id)?, false);
    Some(view! { <i class="pictured guide-tile" data-face=face /> }.into_any())
}
