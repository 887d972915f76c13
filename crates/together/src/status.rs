//! All that a screen shows of a table, bar the game.

use cairn_core::Seat;

use crate::{Notice, Occupant, Place, Reach, UndoRequest};

/// Whether what was done at this device has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delivery {
    Connecting,
    /// A relay has it all.
    Sent,
    Sending,
    /// No relay is in reach. With `is_unsent`, something waits for one.
    Offline {
        is_unsent: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Whether this device has opened the table, or heard from one that has.
    pub is_known: bool,
    /// Whether a relay has sent all that it has stored.
    pub is_caught_up: bool,
    /// 0 before the first game.
    pub game_number: u32,
    pub places: Vec<Place>,
    /// The seats of the people elsewhere whose devices are connected.
    pub connected: Vec<Seat>,
    pub options: Vec<&'static str>,
    pub delivery: Delivery,
    /// In the order of the invitation's relays.
    pub reaches: Vec<Reach>,
    pub plays_computers: bool,
    pub undo: Option<UndoRequest>,
    pub notices: Vec<Notice>,
    /// Whether a device at the table speaks a later version.
    pub needs_update: bool,
}

impl Status {
    pub fn seats_of(&self, occupant: &Occupant) -> Vec<Seat> {
        let places = self.places.iter().filter(|place| place.occupant == *occupant);
        places.map(|place| place.seat).collect()
    }

    /// Whether this device has a seat, and no other has come to take one.
    pub fn needs_inviting(&self) -> bool {
        let is_friend = |place: &Place| matches!(place.occupant, Occupant::Elsewhere(_));
        !self.seats_of(&Occupant::Here).is_empty() && !self.places.iter().any(is_friend)
    }

    /// Whether a newcomer of this name can be seated without being asked where.
    pub fn has_seat_for(&self, name: &str) -> bool {
        let mut awaited = self.places.iter().filter(|place| place.occupant == Occupant::Awaited);
        let is_theirs = |place: &Place| ["", name].contains(&place.player.name.as_str());
        match awaited.next() {
            Some(first) => is_theirs(first) && awaited.all(is_theirs),
            None => self.game_number == 0 && self.places.len() < Seat::ALL.len(),
        }
    }
}
