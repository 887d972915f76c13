//! Pieces that fly across the table, so that one sees where a cube or a point came from.

use cairn_core::Seat;
use cairn_glen_more::{Cell, Event, Gain, GlenMore, Item, Payment, Place, Resource, Source, Tile};
use leptos::prelude::*;

use super::board::Board;
use super::chain::slot_of;
use super::focus::find;
use super::widgets::{amount, gain_piece, person, tile_art};
use crate::platform::paint::after_paint;

/// More moves at once than this are being skipped, not watched.
const MOST_STEPS: usize = 14;
/// From one wave to the next, in hundredths of a beat.
const STAGGER: usize = 40;
/// Many waves follow each other faster, so as to be over before the next move.
const LATEST_START: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Cargo {
    Pieces(&'static str, u8),
    Member(Seat),
    Tile(Tile),
}

#[derive(Clone, Copy, PartialEq)]
enum Port {
    Cell(Seat, Cell),
    /// The count of that piece on a seat's strip.
    Strip(Seat, &'static str),
    Market(Resource),
    Chain(Place),
    Panel,
}

/// With no destination, the cargo rises and fades where it is.
type Flight = (Cargo, Port, Option<Port>);

pub(super) fn flights(board: Board) -> AnyView {
    let flying = RwSignal::new(Vec::<(u32, Cargo, String)>::new());
    let launched = StoredValue::new(0);
    Effect::new(move || {
        let fresh = board.session.fresh.read();
        let is_calm = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        if fresh.len() > MOST_STEPS || is_calm.is_some_and(|query| query.matches()) {
            return;
        }
        let waves = fresh.iter().flat_map(|step| &step.events).flat_map(waves_of);
        let waves: Vec<Vec<Flight>> = waves.filter(|wave| !wave.is_empty()).collect();
        let stagger = STAGGER.min(LATEST_START / waves.len().max(1));
        after_paint(move || {
            let Some(game) = board.game.try_get_untracked() else { return };
            for (wave, flights) in waves.iter().enumerate() {
                for &(cargo, from, to) in flights {
                    let Some(route) = route(board, &game, from, to) else { continue };
                    launched.update_value(|count| *count += 1);
                    flying.write().push((
                        launched.get_value(),
                        cargo,
                        format!("--start:{};{route}", wave * stagger),
                    ));
                }
            }
        });
    });
    let flight = move |(id, cargo, style): (u32, Cargo, String)| {
        let (class, picture) = match cargo {
            Cargo::Pieces(piece, 1) if piece != "point" => ("gm-flight", amount(piece, "")),
            Cargo::Pieces(piece, count) => ("gm-flight", amount(piece, count)),
            Cargo::Member(seat) => ("gm-flight", person("member", seat)),
            Cargo::Tile(tile) => ("gm-flight gm-flying-tile", tile_art(tile, true)),
        };
        let land = move |_| flying.write().retain(|(other, ..)| *other != id);
        view! { <div class=class style=style on:animationend=land>{picture}</div> }
    };
    view! {
        <div aria-hidden="true">
            <For each=move || flying.get() key=|(id, ..)| *id children=flight />
        </div>
    }
    .into_any()
}

/// What flies together, and what after it.
fn waves_of(event: &Event) -> [Vec<Flight>; 2] {
    let coins = |count| Cargo::Pieces("coin", count);
    match *event {
        Event::Took { seat, tile, cell, payment, .. } => {
            let to = Port::Cell(seat, cell);
            let arrival = (Cargo::Tile(tile), Port::Chain(Place::Figure(seat)), Some(to));
            [vec![arrival], paid(seat, &payment, to)]
        }
        Event::Used { seat, cell, payment, gain, .. } => {
            [paid(seat, &payment, Port::Cell(seat, cell)), vec![gained(seat, cell, gain)]]
        }
        Event::Gained { seat, cell, gain, .. } => [vec![gained(seat, cell, gain)], vec![]],
        Event::Sold { seat, resource, cell, coins: count } => {
            let (cube, market) = (Cargo::Pieces(resource.id(), 1), Port::Market(resource));
            let proceeds = (coins(count), market, Some(Port::Strip(seat, "coin")));
            [vec![(cube, Port::Cell(seat, cell), Some(market))], vec![proceeds]]
        }
        Event::Walked { seat, from, to } => [
            vec![(Cargo::Member(seat), Port::Cell(seat, from), Some(Port::Cell(seat, to)))],
            vec![],
        ],
        Event::Promoted { seat, cell } => {
            let to = Some(Port::Strip(seat, "chieftain"));
            [vec![(Cargo::Member(seat), Port::Cell(seat, cell), to)], vec![]]
        }
        Event::Rolled { tile, .. } => {
            [vec![(Cargo::Tile(tile), Port::Chain(Place::Die), None)], vec![]]
        }
        Event::Discarded { seat, tile } => {
            [vec![(Cargo::Tile(tile), Port::Chain(Place::Figure(seat)), None)], vec![]]
        }
        _ => [vec![], vec![]],
    }
}

fn paid(seat: Seat, payment: &Payment, to: Port) -> Vec<Flight> {
    let one = |id| Cargo::Pieces(id, 1);
    let mut flights = Vec::new();
    for item in payment.items() {
        let (cargo, from) = match *item {
            Item::Cube(cube, Source::Tile(cell)) => (one(cube.id()), Port::Cell(seat, cell)),
            Item::Cube(cube, Source::Market) => {
                flights.push((one("coin"), Port::Strip(seat, "coin"), Some(Port::Market(cube))));
                (one(cube.id()), Port::Market(cube))
            }
            Item::Barrel => (one("barrel"), Port::Strip(seat, "barrel")),
            Item::Member(cell) => (Cargo::Member(seat), Port::Cell(seat, cell)),
            Item::Chieftain => (one("chieftain"), Port::Strip(seat, "chieftain")),
        };
        flights.push((cargo, from, Some(to)));
    }
    flights
}

fn gained(seat: Seat, cell: Cell, gain: Gain) -> Flight {
    let ((id, count), from) = (gain_piece(gain), Port::Cell(seat, cell));
    match gain {
        Gain::Members(_) => (Cargo::Member(seat), from, None),
        Gain::Cube(_) => (Cargo::Pieces(id, count), from, None),
        Gain::Step => (Cargo::Pieces(id, count), from, Some(Port::Panel)),
        _ => (Cargo::Pieces(id, count), from, Some(Port::Strip(seat, id))),
    }
}

fn route(board: Board, game: &GlenMore, from: Port, to: Option<Port>) -> Option<String> {
    const RISE: i32 = 46;
    let (x, y) = locate(board, game, from)?;
    let (to_x, to_y) = to.map_or(Some((x, y - RISE)), |to| locate(board, game, to))?;
    Some(format!("left:{x}px;top:{y}px;--dx:{}px;--dy:{}px", to_x - x, to_y - y))
}

/// The middle of a port, or of what it is folded into on a small screen.
fn locate(board: Board, game: &GlenMore, port: Port) -> Option<(i32, i32)> {
    let strip = |seat| format!(".gm-strip[data-seat='{seat}']");
    let selectors = match port {
        Port::Cell(seat, cell) if board.shown.get_untracked() == seat => {
            vec![format!(".gm-spot[data-cell='{cell}']")]
        }
        Port::Cell(seat, _) => vec![strip(seat)],
        Port::Strip(seat, id) => vec![format!("{} [data-piece={id}]", strip(seat)), strip(seat)],
        Port::Market(row) => vec![format!("[data-row={}]", row.id()), ".gm-market-button".into()],
        Port::Chain(place) => vec![format!("[data-slot='{}']", slot_of(game, place)?)],
        Port::Panel => vec![".gm-turn".into()],
    };
    let boxes =
        selectors.iter().filter_map(|selector| Some(find(selector)?.get_bounding_client_rect()));
    let visible = { boxes }.find(|frame| frame.width() > 0.0)?;
    Some((
        (visible.x() + visible.width() / 2.0) as i32,
        (visible.y() + visible.height() / 2.0) as i32,
    ))
}
