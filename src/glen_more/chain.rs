//! The chain, from its back on the left to its front on the right.

use cairn_core::message;
use cairn_glen_more::{Chain, Cost, Event, GlenMore, Line, Move, Phase, Place, Tile};
use cairn_glen_more_assist::{Obstacle, words};
use leptos::prelude::*;

use super::board::{Board, Selection};
use super::drag::Drag;
use super::focus::rove;
use super::widgets::{flag, person, piece, tile_art};
use crate::text::{say, t};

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
    let places = move || board.game.read().chain().places().collect::<Vec<_>>();
    let place = move |place: Place| {
        let slot = Memo::new(move |_| slot_of(&board.game.read(), place).unwrap_or(0));
        let content = match place {
            Place::Tile(tile) => link(board, drag, tile, slot, focused, tab_stop),
            Place::Figure(_) | Place::Die => figure(board, place),
        };
        view! { <li style=move || slot_style(slot.get())>{content}</li> }
    };
    view! {
        <section class="gm-chain" data-spot="chain" aria-label=t!("gm-chain")>
            <div class="gm-slots">{slots.collect_view()}</div>
            <ol on:keydown=|event| _ = rove(&event)>
                <For each=places key=|place| *place children=place />
            </ol>
            {drag.ghost()}
        </section>
    }
    .into_any()
}

fn figure(board: Board, place: Place) -> AnyView {
    let session = board.session;
    let pips = Memo::new(move |_| {
        let steps = session.steps.read();
        steps.iter().flat_map(|step| &step.events).rev().find_map(|event| match event {
            Event::Rolled { pips, tile } => Some((*pips, *tile)),
            _ => None,
        })
    });
    let content = move || match place {
        Place::Figure(seat) => (person("figure", seat), session.name(seat)),
        _ => (piece(&format!("die-{}", pips.get().map_or(1, |(pips, _)| pips))), t!("gm-die")),
    };
    let is_moving = move || match place {
        Place::Figure(seat) => session.next.get().seat() == Some(seat),
        _ => board.game.read().phase() == Phase::Roll,
    };
    view! {
        <div class="gm-figure" data-moving=move || flag(is_moving())>
            {move || {
                let (picture, name) = content();
                view! { {picture} <span>{name}</span> }
            }}
        </div>
    }
    .into_any()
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
