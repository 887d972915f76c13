//! The cells of a territory. Each is one button, with its tile's face as the background.

use cairn_core::Seat;
use cairn_glen_more::{Cell, Tile};
use cairn_glen_more_table::{Amount, OpenCell, PlacedTile, Role};
use leptos::prelude::*;

use super::camera::CELL;
use super::face;
use super::pieces::{flag, picture, sentences, truth};
use super::spoken::labelled;
use super::state::State;
use crate::games::pool::pool;
use crate::platform::words::say;

/// What the pointer, the keyboard and the camera add to a cell.
#[derive(Clone, Copy, PartialEq)]
struct Marks {
    is_previewed: bool,
    is_tab_stop: bool,
    /// Zoomed past the size at which a bitmap is crisp.
    is_large: bool,
}

/// What a placed tile and an open cell have in common.
struct CellButton {
    cell: Cell,
    tile: Option<Tile>,
    role: &'static str,
    marks: Marks,
    is_new: bool,
    is_selected: bool,
    is_advised: bool,
    label: Box<dyn FnOnce() -> String>,
}

impl CellButton {
    /// A hidden one has no hooks, so that each names one cell in the whole page.
    fn draw(self, is_shown: bool, pieces: AnyView) -> AnyView {
        let Self { cell, marks, .. } = self;
        let face = self
            .tile
            .map(|tile| if marks.is_large { face::zoomed(tile) } else { face::tile(tile, true) });
        let [x, y] = [cell.x, cell.y].map(i32::from);
        view! {
            <button
                type="button"
                class="gm-cell pictured"
                style=format!("left:{}px;top:{}px", x * CELL, y * CELL)
                data-face=face
                hidden=!is_shown
                data-cell=is_shown.then(|| cell.to_string())
                data-role=is_shown.then_some(self.role)
                data-previewed=flag(marks.is_previewed)
                data-new=flag(self.is_new)
                data-advised=flag(is_shown && self.is_advised)
                aria-current=truth(is_shown && self.is_selected)
                tabindex=if is_shown && marks.is_tab_stop { "0" } else { "-1" }
                node_ref=if is_shown { labelled(self.label) } else { NodeRef::new() }
            >
                {pieces}
            </button>
        }
        .into_any()
    }
}

/// `placed` are the tiles of the territory that is shown. Those of `seat` are drawn when it is
/// first shown, and then stay in the page.
pub(super) fn tiles(
    state: State,
    seat: Seat,
    placed: Memo<Vec<PlacedTile>>,
    tab_stop: Memo<Cell>,
    is_large: Memo<bool>,
) -> AnyView {
    let is_shown = Memo::new(move |_| state.shown.get() == seat);
    let marked = Memo::new(move |_| {
        if !is_shown.get() {
            return Vec::new();
        }
        let (plan, pointed) = (state.plan.read(), state.pointed.get());
        let preview = plan.as_ref().zip(pointed).and_then(|(plan, cell)| plan.preview(cell));
        let is_reached = |cell| preview.is_some_and(|it| it.reached.iter().any(|at| at.0 == cell));
        let marks = |cell| Marks {
            is_previewed: is_reached(cell),
            is_tab_stop: tab_stop.get() == cell,
            is_large: is_large.get(),
        };
        placed.read().iter().map(|tile| (tile.clone(), marks(tile.cell))).collect()
    });
    pool(marked, move |(placed, marks), is_used| tile(placed, seat, *marks, is_used))
}

fn tile(placed: &PlacedTile, seat: Seat, marks: Marks, is_shown: bool) -> AnyView {
    let spoken = placed.clone();
    let button = CellButton {
        cell: placed.cell,
        tile: Some(placed.tile),
        role: match placed.role {
            Role::Idle => "idle",
            Role::Usable => "usable",
            Role::UsableByNess => "ness",
            Role::Used => "used",
            Role::Target(_) => "target",
        },
        marks,
        is_new: placed.is_new,
        is_selected: placed.is_selected,
        is_advised: placed.is_advised,
        label: Box::new(move || sentences(&spoken.sentences())),
    };
    let cubes = placed.cubes.cubes().map(|cube| picture(face::piece(cube.id()))).collect_view();
    let members = (placed.members > 0).then(|| {
        view! {
            <i
                class="gm-members pictured"
                data-face=face::person("member", seat)
                data-count=(placed.members > 1).then_some(placed.members)
                data-can-walk=flag(placed.can_walk)
            />
        }
    });
    button.draw(is_shown, view! { <span class="gm-cubes">{cubes}</span> {members} }.into_any())
}

pub(super) fn open(state: State, cells: Memo<Vec<OpenCell>>, tab_stop: Memo<Cell>) -> AnyView {
    let marked = Memo::new(move |_| {
        let (pointed, tile) =
            (state.pointed.get(), state.plan.read().as_ref().map(|plan| plan.tile));
        let mark = |open: &OpenCell| {
            let ghost = tile.filter(|_| pointed == Some(open.cell));
            (open.clone(), ghost, tab_stop.get() == open.cell)
        };
        cells.read().iter().map(mark).collect()
    });
    pool(marked, |(open, ghost, is_tab_stop), is_used| {
        let spoken = open.clone();
        let button = CellButton {
            cell: open.cell,
            tile: *ghost,
            role: "open",
            marks: Marks {
                is_previewed: ghost.is_some(),
                is_tab_stop: *is_tab_stop,
                is_large: false,
            },
            is_new: false,
            is_selected: false,
            is_advised: open.is_advised,
            label: Box::new(move || say(&spoken.sentence())),
        };
        let badge = |Amount { piece, count }| {
            view! { <i class="pictured" data-face=face::piece(piece) data-count=(count > 1).then_some(count) /> }
        };
        let yields = open.yields().into_iter().map(badge).collect_view();
        button.draw(is_used, view! { <span class="gm-yields">{yields}</span> }.into_any())
    })
}
