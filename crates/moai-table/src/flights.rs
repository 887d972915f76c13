//! What flies where when something happens.

use cairn_core::Seat;
use cairn_moai::{Event, Sighting, Space, Target, Worker};

use crate::Piece;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Space(Space),
    Clan(Seat),
    /// Where a clan's statues stand.
    Ahu(Seat),
    /// A part of the table, by its `data-spot`.
    Spot(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    pub piece: Piece,
    pub from: Anchor,
    /// With none, the piece rises and fades.
    pub to: Option<Anchor>,
}

pub fn routes(event: Event) -> Vec<Route> {
    use Anchor::{Ahu, Clan, Space as On, Spot};
    use Piece::Symbol;
    let (piece, from, to) = match event {
        Event::Swapped { seat, workers: [one, other] } => {
            let route = |from: Sighting, to: Sighting| Route {
                piece: Piece::worker(seat, from),
                from: On(from.space),
                to: Some(On(to.space)),
            };
            return vec![route(one, other), route(other, one)];
        }
        Event::Dealt { seat, .. } => (Symbol("hand"), Spot("discards"), Some(Clan(seat))),
        Event::BidShown { seat, cards } if !cards.is_empty() => {
            (Symbol("hand"), Clan(seat), Some(Spot("discards")))
        }
        Event::WoodGrew(space) => (Symbol("tree"), Spot("epochs"), Some(On(space))),
        Event::Chose { seat, card } => {
            (Piece::Scenery(card.kind()), Spot("shore"), Some(Clan(seat)))
        }
        Event::Struck { target, .. } => match target {
            Target::Wood(victim) => (Symbol("log"), Clan(victim), None),
            Target::Boat(_) => (Symbol("boat"), On(Space::BOAT), None),
            Target::Workers(_, space) => {
                (Piece::Scenery(cairn_moai::EpochKind::Sickness), On(space), None)
            }
            Target::EmptyField | Target::Farmer(..) => (Symbol("field"), On(Space::FIELD), None),
            Target::Statue(victim, height) => (Piece::FallenStatue(height), Ahu(victim), None),
        },
        Event::Placed { seat, worker } => {
            (Piece::worker(seat, worker), Clan(seat), Some(On(worker.space)))
        }
        Event::WoodTaken { seat, space, .. } => (Symbol("log"), On(space), Some(Clan(seat))),
        Event::Carved { seat, height, space } => {
            (Piece::Statue(height), On(space), Some(Ahu(seat)))
        }
        Event::Ate { seat, food: 1.., .. } => (Symbol("food"), On(Space::FIELD), Some(Clan(seat))),
        Event::Raided { seat, victim, .. } => (Symbol("raid"), Clan(seat), Some(Clan(victim))),
        Event::Lost { seat, worker, .. } => (Piece::worker(seat, worker), On(worker.space), None),
        Event::Returned { seat, worker } => {
            (Piece::worker(seat, worker), On(worker.space), Some(Clan(seat)))
        }
        Event::Born { seat, strength, .. } => {
            (Piece::worker(seat, Worker::farmer(strength)), Spot("discards"), Some(Clan(seat)))
        }
        Event::BoatBuilt { seat } => (Symbol("boat"), Clan(seat), Some(On(Space::BOAT))),
        _ => return Vec::new(),
    };
    vec![Route { piece, from, to }]
}
