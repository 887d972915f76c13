//! The cells of a territory. Each is one button, with its tile's face as the background.

use cairn_core::Seat;
use cairn_glen_more::{Cell, Tile};
use cairn_glen_more_table::{Amount, OpenCell, PlacedTile, Role};
use leptos::prelude::*;

use super::camera::CELL;
use super::face;
use super::pieces::{picture, sentences};
use super::state::State;
use crate::games::pool::pool;
use crate::games::sketch::Sketch;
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
    label: Box<dyn FnOnce() -> String + Send>,
}

impl CellButton {
    /// A hidden one has no hooks, so that each names one cell in the whole page.
    fn draw(self, is_shown: bool) -> Sketch {
        let Self { cell, marks, .. } = self;
        let face = self
            .tile
            .map(|tile| if marks.is_large { face::zoomed(tile) } else { face::tile(tile, true) });
        let [x, y] = [cell.x, cell.y].map(i32::from);
        let button = Sketch::button("gm-cell pictured")
            .with("style", &format!("left:{}px;top:{}px", x * CELL, y * CELL))
            .maybe("data-face", face.as_deref())
            .with("tabindex", if is_shown && marks.is_tab_stop { "0" } else { "-1" });
        if !is_shown {
            return button.flag("hidden", true).label(String::new);
        }
        button
            .with("data-cell", &cell.to_string())
            .with("data-role", self.role)
            .flag("data-previewed", marks.is_previewed)
            .flag("data-new", self.is_new)
            .flag("data-advised", self.is_advised)
            .maybe("aria-current", self.is_selected.then_some("true"))
            .label(self.label)
    }
}

/// Every seat's territory is shown in the same elements, as changing one costs less than hiding it
/// and showing another.
pub(super) fn tiles(
    state: State,
    placed: Memo<Vec<PlacedTile>>,
    tab_stop: Memo<Cell>,
    is_large: Memo<bool>,
) -> AnyView {
    let marked = Memo::new(move |_| {
        let (plan, pointed) = (state.plan.read(), state.pointed.get());
        let preview = plan.as_ref().zip(pointed).and_then(|(plan, cell)| plan.preview(cell));
        let is_reached = |cell| preview.is_some_and(|it| it.reached.iter().any(|at| at.0 == cell));
        let marks = |cell| Marks {
            is_previewed: is_reached(cell),
            is_tab_stop: tab_stop.get() == cell,
            is_large: is_large.get(),
        };
        let seat = state.shown.get();
        placed.read().iter().map(|tile| (tile.clone(), seat, marks(tile.cell))).collect()
    });
    pool(marked, |(placed, seat, marks), is_used| tile(placed, *seat, *marks, is_used))
}

fn tile(placed: &PlacedTile, seat: Seat, marks: Marks, is_shown: bool) -> Sketch {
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
    let cubes = placed.cubes.cubes().map(|cube| picture(face::piece(cube.id())));
    let members = (placed.members > 0).then(|| {
        Sketch::new("i", "gm-members pictured")
            .with("data-face", &face::person("member", seat))
            .maybe(
                "data-count",
                (placed.members > 1).then(|| placed.members.to_string()).as_deref(),
            )
            .flag("data-can-walk", placed.can_walk)
    });
    button.draw(is_shown).child(Sketch::new("span", "gm-cubes").children(cubes)).children(members)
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
            let count = (count > 1).then(|| count.to_string());
            picture(face::piece(piece)).maybe("data-count", count.as_deref())
        };
        let yields = open.yields().into_iter().map(badge);
        button.draw(is_used).child(Sketch::new("span", "gm-yields").children(yields))
    })
}
