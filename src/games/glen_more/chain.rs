//! The chain, from its back on the left to its front on the right.

use cairn_core::message;
use cairn_glen_more::{Chain, Cost, Event, GlenMore, Line, Move, Phase, Place, Tile};
use cairn_glen_more_assist::{Obstacle, words};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::drag::Drag;
use super::focus::rove;
use super::widgets::{flag, person, piece, tile_art};
use crate::platform::words::{say, t};

/// On a phone the chain takes two rows.
const PLACES_IN_A_ROW: usize = 7;

/// Where a place is drawn. During a turn the back stays empty, so that nothing shifts under the
/// player's hand.
pub(super) fn slot_of(game: &GlenMore, place: Place) -> Option<usize> {
    let is_mid_turn =
        matches!(game.phase(), Phase::Gain { .. } | Phase::Activate | Phase::Discarded);
    Some(game.chain().position(place)? + usize::from(is_mid_turn))
}

fn slot_style(slot: usize) -> String {
    format!("--slot:{slot};--column:{};--row:{}", slot % PLACES_IN_A_ROW, slot / PLACES_IN_A_ROW)
}

pub(super) fn chain(board: Board) -> AnyView {
    let drag = Drag::new(board);
    let focused = RwSignal::new(None);
    let tab_stop = Memo::new(move |_| {
        let tiles: Vec<Tile> = board.game.read().chain().tiles().collect();
        focused.get().filter(|tile| tiles.contains(tile)).or(tiles.first().copied())
    });
    let slots =
        (0..Chain::LENGTH).map(|slot| view! { <i data-slot=slot style=slot_style(slot) /> });
    let tiles = move || board.game.read().chain().tiles().collect::<Vec<_>>();
    let tile = move |tile: Tile| {
        let slot = slot(board, Place::Tile(tile));
        view! {
            {figures_behind(board, Some(tile))}
            <li class="gm-place" style=move || slot_style(slot.get())>
                {link(board, drag, tile, slot, focused, tab_stop)}
            </li>
        }
    };
    // An element that moves within the document is drawn anew and does not slide. So the figures,
    // which overtake, are drawn apart from the list, and only named in it.
    let game = board.game.get_untracked();
    let figures = game.chain().places().filter(|place| !matches!(place, Place::Tile(_)));
    let figures = figures.map(|place| figure(board, place)).collect_view();
    view! {
        <section class="gm-chain" data-spot="chain" aria-label=t!("gm-chain")>
            <div class="gm-slots">{slots.collect_view()}</div>
            <ol on:keydown=|event| _ = rove(&event)>
                <For each=tiles key=|tile| *tile children=tile />
                {figures_behind(board, None)}
            </ol>
            <div class="gm-figures" aria-hidden="true">{figures}</div>
            {drag.ghost()}
        </section>
    }
    .into_any()
}

fn slot(board: Board, place: Place) -> Memo<usize> {
    Memo::new(move |_| slot_of(&board.game.read(), place).unwrap_or(0))
}

fn figure_name(board: Board, place: Place) -> String {
    match place {
        Place::Figure(seat) => board.session.name(seat),
        _ => t!("gm-die"),
    }
}

/// For a screen reader: who stands between `tile`, or the front, and the tile behind it.
fn figures_behind(board: Board, tile: Option<Tile>) -> impl IntoView {
    let figures = Memo::new(move |_| {
        let game = board.game.read();
        let mut figures = Vec::new();
        for place in game.chain().places().take_while(|&at| Some(at) != tile.map(Place::Tile)) {
            match place {
                Place::Tile(_) => figures.clear(),
                _ => figures.push(place),
            }
        }
        figures
    });
    let item = move |place| view! { <li class="visually-hidden">{figure_name(board, place)}</li> };
    move || figures.get().into_iter().map(item).collect_view()
}

fn figure(board: Board, place: Place) -> AnyView {
    let slot = slot(board, place);
    let is_moving = move || match place {
        Place::Figure(seat) => board.session.next.get().seat() == Some(seat),
        _ => board.game.read().phase() == Phase::Roll,
    };
    let picture = match place {
        Place::Figure(seat) => person("figure", seat),
        _ => die(board),
    };
    view! {
        <div class="gm-place" style=move || slot_style(slot.get())>
            <div class="gm-figure" data-moving=move || flag(is_moving())>
                {picture} <span>{move || figure_name(board, place)}</span>
            </div>
        </div>
    }
    .into_any()
}

/// A new element for each roll, so that it tumbles.
fn die(board: Board) -> AnyView {
    let roll = move || {
        let steps = board.session.steps.read();
        let mut latest_first = steps.iter().flat_map(|step| &step.events).rev();
        [latest_first.find_map(|event| match event {
            Event::Rolled { pips, tile } => Some((*pips, *tile)),
            _ => None,
        })]
    };
    let face = |roll: Option<(u8, Tile)>| piece(&format!("die-{}", roll.map_or(1, |roll| roll.0)));
    view! { <For each=roll key=|roll| *roll children=face /> }.into_any()
}

fn link(
    board: Board,
    drag: Drag,
    tile: Tile,
    slot: Memo<usize>,
    focused: RwSignal<Option<Tile>>,
    tab_stop: Memo<Option<Tile>>,
) -> AnyView {
    let obstacle = Memo::new(move |_| {
        board.is_in(Phase::Take).then(|| Obstacle::to(&board.game.read(), tile)).flatten()
    });
    let state = move || match *obstacle.read() {
        Some(Obstacle::NeedsSale(..)) => Some("needs-sale"),
        Some(_) => Some("barred"),
        None => None,
    };
    let is_selected = Memo::new(move |_| board.selection.get() == Selection::Chain(tile));
    let is_new = Memo::new(move |_| board.news.read().drawn.contains(&tile));
    let is_advised = move || match board.advised.get() {
        Some(Move::Take { tile: advised, .. } | Move::Discard(advised)) => advised == tile,
        _ => false,
    };
    let label = move || {
        let mut sentences = vec![tile_label(tile)];
        sentences.extend(is_new.get().then(|| t!("gm-is-new")));
        sentences.extend(obstacle.get().map(|obstacle| say(&obstacle.reason())));
        sentences.join(" ")
    };
    view! {
        <button
            type="button"
            class="gm-link"
            data-tile=tile.id()
            data-x=move || slot.get()
            data-y="0"
            data-state=state
            data-new=move || flag(is_new.get())
            data-advised=move || flag(is_advised() && !is_selected.get())
            aria-current=move || is_selected.get().then_some("true")
            aria-label=label
            tabindex=move || if tab_stop.get() == Some(tile) { "0" } else { "-1" }
            on:focus=move |_| focused.set(Some(tile))
            on:pointerdown=move |event| drag.press(tile, &event)
            on:click=move |event| {
                if event.detail() == 0 || !drag.has_just_ended() {
                    board.toggle(Selection::Chain(tile));
                }
            }
        >
            {tile_art(tile, false)}
        </button>
    }
    .into_any()
}

/// A tile's name, with its line.
pub(super) fn name_and_line(tile: Tile) -> String {
    let line = match tile.line() {
        Line::Plain => "plain",
        Line::River => "river",
        Line::Road => "road",
        Line::Both => "both",
    };
    t!("gm-tile-with-line", tile = words::tile(tile), line = line)
}

pub(super) fn cost_sentence(tile: Tile) -> String {
    let cost = match tile.cost() {
        Cost::Free => return t!("gm-cost-free"),
        Cost::Cubes(basket) => words::cubes(*basket),
        Cost::TwoDifferent => vec![message!("gm-cost-two-different")],
        Cost::Barrel => vec![message!("gm-barrels", count = 1)],
        Cost::Person => vec![message!("gm-cost-person")],
    };
    t!("gm-cost", cost = cost)
}

/// What the face of a tile that is not placed yet shows.
pub(super) fn tile_label(tile: Tile) -> String {
    format!("{}. {}", name_and_line(tile), cost_sentence(tile))
}
