//! Pieces that fly across the table, so that one sees where a cube or a point came from.

use cairn_core::Seat;
use cairn_glen_more::{Cell, Event, Gain, Item, Payment, Place, Resource, Source, Tile};

use crate::amount::Amount;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cargo {
    Pieces(Amount),
    Member(Seat),
    Tile(Tile),
}

/// Where a flight starts or ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Cell(Seat, Cell),
    /// The count of that piece on a seat's strip.
    Strip(Seat, &'static str),
    Market(Resource),
    Chain(Place),
    Desk,
}

/// With no destination, the cargo rises and fades where it is.
pub type Flight = (Cargo, Stop, Option<Stop>);

/// What flies together, wave after wave.
pub fn waves<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Vec<Flight>> {
    events.flat_map(waves_of).filter(|wave| !wave.is_empty()).collect()
}

fn one(piece: &'static str) -> Cargo {
    Cargo::Pieces(Amount::new(piece, 1_u8))
}

fn waves_of(event: &Event) -> [Vec<Flight>; 2] {
    let alone = |flight| [vec![flight], vec![]];
    match *event {
        Event::Took { seat, tile, cell, payment, .. } => {
            let to = Stop::Cell(seat, cell);
            let arrival = (Cargo::Tile(tile), Stop::Chain(Place::Figure(seat)), Some(to));
            [vec![arrival], paid(seat, &payment, to)]
        }
        Event::Used { seat, cell, payment, gain, .. } => {
            [paid(seat, &payment, Stop::Cell(seat, cell)), vec![gained(seat, cell, gain)]]
        }
        Event::Gained { seat, cell, gain, .. } => alone(gained(seat, cell, gain)),
        Event::Sold { seat, resource, cell, coins } => {
            let (coins, market) =
                (Cargo::Pieces(Amount::new("coin", coins)), Stop::Market(resource));
            let proceeds = (coins, market, Some(Stop::Strip(seat, "coin")));
            [vec![(one(resource.id()), Stop::Cell(seat, cell), Some(market))], vec![proceeds]]
        }
        Event::Walked { seat, from, to } => {
            alone((Cargo::Member(seat), Stop::Cell(seat, from), Some(Stop::Cell(seat, to))))
        }
        Event::Promoted { seat, cell } => alone((
            Cargo::Member(seat),
            Stop::Cell(seat, cell),
            Some(Stop::Strip(seat, "chieftain")),
        )),
        Event::Rolled { tile, .. } => alone((Cargo::Tile(tile), Stop::Chain(Place::Die), None)),
        Event::Discarded { seat, tile } => {
            alone((Cargo::Tile(tile), Stop::Chain(Place::Figure(seat)), None))
        }
        _ => [vec![], vec![]],
    }
}

fn paid(seat: Seat, payment: &Payment, to: Stop) -> Vec<Flight> {
    let mut flights = Vec::new();
    for item in payment.items() {
        let (cargo, from) = match *item {
            Item::Cube(cube, Source::Tile(cell)) => (one(cube.id()), Stop::Cell(seat, cell)),
            Item::Cube(cube, Source::Market) => {
                flights.push((one("coin"), Stop::Strip(seat, "coin"), Some(Stop::Market(cube))));
                (one(cube.id()), Stop::Market(cube))
            }
            Item::Barrel => (one("barrel"), Stop::Strip(seat, "barrel")),
            Item::Member(cell) => (Cargo::Member(seat), Stop::Cell(seat, cell)),
            Item::Chieftain => (one("chieftain"), Stop::Strip(seat, "chieftain")),
        };
        flights.push((cargo, from, Some(to)));
    }
    flights
}

fn gained(seat: Seat, cell: Cell, gain: Gain) -> Flight {
    let (amount, from) = (Amount::of(gain), Stop::Cell(seat, cell));
    match gain {
        Gain::Members(_) => (Cargo::Member(seat), from, None),
        Gain::Cube(_) => (Cargo::Pieces(amount), from, None),
        Gain::Step => (Cargo::Pieces(amount), from, Some(Stop::Desk)),
        _ => (Cargo::Pieces(amount), from, Some(Stop::Strip(seat, amount.piece))),
    }
}
