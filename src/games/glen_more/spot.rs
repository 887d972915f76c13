//! One cell of the territory: a tile with what is on it, or a cell that the planned tile may go to.

use cairn_core::Seat;
use cairn_glen_more::{
    Activation, Basket, Cell, Gain, GlenMore, Move, Plot, Plots, Resource, Tile,
};
use cairn_glen_more_assist::{Preview, offers, words};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::camera::Camera;
use super::chain::name_and_line;
use super::widgets::{amount, flag, person, piece, tile_art};
use crate::kit::Icon;
use crate::platform::words::t;

#[derive(Clone, PartialEq)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    tile: Tile,
    cubes: Basket,
    members: u8,
    role: Role,
    is_new: bool,
    /// A clan member here could spend a movement point.
    can_walk: bool,
}

#[derive(Clone, PartialEq)]
enum Role {
    Idle,
    Open(Preview),
    Usable,
    UsableByNess,
    Used,
    /// The clan member at that cell may step here.
    Target(Cell),
}

impl Role {
    fn name(&self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Open(_) => "open",
            Self::Usable => "usable",
            Self::UsableByNess => "ness",
            Self::Used => "used",
            Self::Target(_) => "target",
        }
    }
}

/// Those of the territory that is shown: its tiles as they were placed, then the open cells. In
/// this order no tile ever moves within the document, which would have it drawn anew.
pub(super) fn spots(board: Board) -> Vec<Spot> {
    let (game, seat, is_at_home) = (board.game.get(), board.shown.get(), board.is_at_home());
    let territory = game.territory(seat);
    let walkers = if is_at_home && game.steps() > 0 { territory.manned() } else { Plots::NONE };
    let walker = match board.selection.get() {
        Selection::Cell(cell) => territory.plot_at(cell).filter(|&plot| walkers.contains(plot)),
        _ => None,
    };
    let news = board.news.read();
    let placed = territory.plots().iter().map(|plot| Spot {
        cell: territory.cell(plot),
        tile: territory.tile(plot),
        cubes: territory.cubes(plot),
        members: territory.members(plot),
        role: match walker {
            Some(from) if territory.around(from).contains(plot) => {
                Role::Target(territory.cell(from))
            }
            _ if game.used().contains(plot) => Role::Used,
            None if is_at_home => activation_role(&game, plot),
            _ => Role::Idle,
        },
        is_new: news.placed[seat].contains(&territory.tile(plot)),
        can_walk: walkers.contains(plot),
    });
    let mut spots: Vec<Spot> = placed.collect();
    if let Some(plan) = board.plan.get().filter(|_| is_at_home) {
        spots.extend(plan.cells.into_iter().map(|(cell, preview)| Spot {
            cell,
            tile: plan.tile,
            cubes: Basket::EMPTY,
            members: 0,
            role: Role::Open(preview),
            is_new: false,
            can_walk: false,
        }));
    }
    spots
}

fn activation_role(game: &GlenMore, plot: Plot) -> Role {
    let is_usable = game.activatable().contains(plot)
        && !offers(game, plot, Board::wants_free_gains()).is_empty();
    match (is_usable, game.reach().contains(plot)) {
        (true, true) => Role::Usable,
        (true, false) => Role::UsableByNess,
        (false, _) => Role::Idle,
    }
}

/// `cursor` is the territory's one stop for the Tab key.
pub(super) fn spot(
    board: Board,
    camera: Camera,
    seat: Seat,
    spot: Memo<Spot>,
    cursor: (Memo<Cell>, RwSignal<Cell>),
) -> AnyView {
    let cell = spot.read_untracked().cell;
    let is_open = Memo::new(move |_| matches!(spot.read().role, Role::Open(_)));
    let face = Memo::new(move |_| {
        (!is_open.get() || board.pointed.get() == Some(cell)).then(|| spot.read().tile)
    });
    let is_selected = Memo::new(move |_| board.selection.get() == Selection::Cell(cell));
    let is_previewed = move || {
        let (plan, pointed) = (board.plan.read(), board.pointed.get());
        let preview = plan.as_ref().zip(pointed).and_then(|(plan, at)| plan.preview(at));
        pointed == Some(cell)
            || preview.is_some_and(|it| it.reached.iter().any(|(at, _)| *at == cell))
    };
    let point = move |is_over: bool| {
        if is_open.try_get_untracked() == Some(true) {
            board.pointed.set(is_over.then_some(cell));
        }
    };
    let press = move || match spot.get_untracked().role {
        Role::Open(_) => board.place(cell),
        Role::Target(from) => board.play(&[Move::Walk { from, to: cell }]),
        _ => board.toggle(Selection::Cell(cell)),
    };
    view! {
        <button
            type="button"
            class="gm-spot"
            style=format!("--x:{};--y:{}", cell.x, cell.y)
            data-cell=cell.to_string()
            data-x=cell.x
            data-y=cell.y
            data-role=move || spot.read().role.name()
            data-previewed=move || flag(is_previewed())
            data-new=move || flag(spot.read().is_new)
            data-advised=move || flag(is_advised(board, &spot.read()))
            aria-current=move || is_selected.get().then_some("true")
            aria-label=move || label(&spot.read())
            tabindex=move || if cursor.0.get() == cell { "0" } else { "-1" }
            on:pointerenter=move |_| point(true)
            on:pointerleave=move |_| point(false)
            on:focus=move |_| {
                cursor.1.set(cell);
                camera.bring_into_view(cell);
                board.pointed.set(is_open.get_untracked().then_some(cell));
            }
            on:click=move |event| {
                if event.detail() == 0 || !camera.has_panned() {
                    press();
                }
            }
        >
            {move || face.get().map(|tile| tile_art(tile, true))}
            {move || if is_open.get() { badges(&spot.read()).into_any() } else { pieces(spot, seat) }}
        </button>
    }
    .into_any()
}

fn is_advised(board: Board, spot: &Spot) -> bool {
    let selection = board.selection.get();
    match board.advised.get().filter(|_| board.is_at_home()) {
        Some(Move::Take { tile, cell, .. }) => {
            cell == spot.cell && selection == Selection::Chain(tile)
        }
        Some(Move::Walk { from, to }) if selection == Selection::Cell(from) => to == spot.cell,
        Some(Move::Walk { from, .. } | Move::Promote(from)) => {
            from == spot.cell && selection != Selection::Cell(from)
        }
        _ => false,
    }
}

/// Each kind is drawn anew only when it changes, as symbols are slow to draw.
fn pieces(spot: Memo<Spot>, seat: Seat) -> AnyView {
    let cubes = Memo::new(move |_| spot.read().cubes);
    let members = Memo::new(move |_| spot.read().members);
    let people = move || {
        let count = members.get();
        let people = (0..count.min(2)).map(|_| person("member", seat)).collect_view();
        (people, (count > 2).then(|| view! { <b>{count}</b> }))
    };
    let role = Memo::new(move |_| spot.read().role.clone());
    let mark = move || match role.get() {
        Role::Used => Some(view! { <Icon name="check" /> }.into_any()),
        Role::Target(_) => Some(piece("step")),
        Role::UsableByNess => Some(view! { <Icon name="plus" /> }.into_any()),
        _ => None,
    };
    let trades = move || matches!(spot.read().tile.kind().activation(), Some(Activation::Trade(_)));
    view! {
        <span class="gm-cubes">{move || cubes.get().cubes().map(|cube| piece(cube.id())).collect_view()}</span>
        <span
            class="gm-members"
            data-can-walk=move || flag(spot.read().can_walk)
            data-trades=move || flag(trades())
            aria-hidden="true"
        >
            {people}
        </span>
        {move || mark().map(|mark| view! { <span class="gm-mark">{mark}</span> })}
    }
    .into_any()
}

/// What placing the tile on an open cell would bring.
fn badges(spot: &Spot) -> Option<AnyView> {
    let Role::Open(preview) = &spot.role else { return None };
    let cubes = Resource::ALL.map(|cube| (cube.id(), preview.cubes[cube]));
    let others = [
        ("any-resource", preview.choices),
        ("step", preview.steps),
        ("barrel", preview.barrels),
        ("point", preview.points),
    ];
    let gains: Vec<_> = cubes.into_iter().chain(others).filter(|&(_, count)| count > 0).collect();
    let badge =
        |&(id, count): &(&str, u8)| if count == 1 { amount(id, "") } else { amount(id, count) };
    let badges = view! {
        <span class="gm-badges" data-many=flag(gains.len() > 4) aria-hidden="true">
            {gains.iter().map(badge).collect_view()}
        </span>
    };
    Some(badges.into_any())
}

fn label(spot: &Spot) -> String {
    let cell = words::cell(spot.cell);
    if let Role::Open(preview) = &spot.role {
        return t!("gm-open-cell", cell = cell, preview = words::preview(preview));
    }
    let mut things = words::cubes(spot.cubes);
    things.extend((spot.members > 0).then(|| words::gain(Gain::Members(spot.members))));
    let mut sentences = vec![t!("gm-tile-at", tile = name_and_line(spot.tile), cell = cell)];
    sentences.extend((!things.is_empty()).then(|| t!("gm-holds", things = things)));
    sentences.extend(spot.is_new.then(|| t!("gm-is-new")));
    sentences.extend(match spot.role {
        Role::Usable => Some(t!("gm-is-usable")),
        Role::UsableByNess => Some(t!("gm-is-usable-by-ness")),
        Role::Used => Some(t!("gm-is-used")),
        Role::Target(_) => Some(t!("gm-is-target")),
        Role::Idle | Role::Open(_) => None,
    });
    sentences.join(" ")
}
