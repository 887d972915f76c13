//! The events of each game that a rival may have a word on.

use cairn_core::{BySeat, Game, Seat};
use cairn_glen_more::GlenMore;
use cairn_moai::Moai;

/// It leads straight to the final count, of which nothing may be said beforehand.
const LAST_SCORING: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    /// With the points that it gave each seat.
    Scoring(BySeat<u8>),
    /// One that cost its victim a worker.
    Raid { by: Seat, victim: Seat },
}

pub trait Eventful: Game {
    fn incident(event: &Self::Event) -> Option<Incident>;
}

impl Eventful for GlenMore {
    fn incident(event: &Self::Event) -> Option<Incident> {
        let cairn_glen_more::Event::Scored(scoring) = event else { return None };
        let points = BySeat::from_fn(|seat| scoring.total(seat));
        (scoring.number < LAST_SCORING).then_some(Incident::Scoring(points))
    }
}

impl Eventful for Moai {
    fn incident(event: &Self::Event) -> Option<Incident> {
        match *event {
            cairn_moai::Event::Raided { seat, victim, hit: true, .. } => {
                Some(Incident::Raid { by: seat, victim })
            }
            _ => None,
        }
    }
}
