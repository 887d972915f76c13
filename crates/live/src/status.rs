//! All that screens show of a table, bar the game.

use cairn_core::{BySeat, Options, Seat};
use cairn_games::GameId;
use cairn_library::{Key, StoreError};

use crate::{Notice, Occupant, Place, Reach, SeatChoice, Time, UndoRequest};

/// Whom a table waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// No game has started.
    Lobby,
    Mine,
    /// For an answer from this device: about an undo, a seat, or a new relay.
    MyAnswer,
    Others(Vec<Seat>),
    Over {
        /// The game ended while it was not on this device's screen.
        is_unseen: bool,
    },
}

impl Turn {
    pub fn is_mine(&self) -> bool {
        matches!(self, Self::Mine | Self::MyAnswer)
    }
}

/// How far what is known of a table can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    Checking,
    /// A connected relay has the latest word of everybody whom the game waits for.
    Current,
    /// When that was last so, if ever.
    AsOf(Option<Time>),
}

/// What lists show of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The table's name.
    pub name: String,
    pub game: GameId,
    pub save: Option<Key>,
    pub places: Vec<Place>,
    pub turn: Turn,
    /// Something was done here that no relay has given back.
    pub is_unsent: bool,
    pub freshness: Freshness,
    pub allows_hints: bool,
    /// When the last move was made, if its device said so.
    pub moved_at: Option<Time>,
    /// Why the table's latest state is only in memory.
    pub unstored: Option<StoreError>,
}

/// Whether what was done at this device has left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Connecting,
    /// A relay has given it all back.
    Sent,
    Sending,
    /// No relay carries the table. With `is_unsent`, something waits for one.
    Offline {
        is_unsent: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayState {
    pub address: String,
    /// `None` until it has been named to this device's owner.
    pub reach: Option<Reach>,
    /// Whether invitations name it. Otherwise it serves those who have not heard of a change.
    pub is_listed: bool,
}

/// What a table's own screen shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub standing: Standing,
    /// The fragment of an invitation from this device, to the table's present relays.
    pub invitation: String,
    /// Whether this device has opened the table, or heard from one that has.
    pub is_known: bool,
    /// Whether a relay has sent all that it has stored.
    pub is_caught_up: bool,
    /// 0 before the first game.
    pub game_number: u32,
    /// Changes whenever the game or its seats do.
    pub revision: u32,
    /// The seats that have a move to make.
    pub due: Vec<Seat>,
    /// The seats of the people elsewhere who have the table on their screens.
    pub connected: Vec<Seat>,
    /// Those of the next game, and so of the one being played.
    pub options: Options,
    pub is_host: bool,
    /// Whether the table was opened here, and nobody has been invited or has come.
    pub needs_inviting: bool,
    pub hints_taken: BySeat<u32>,
    pub delivery: Delivery,
    pub relays: Vec<RelayState>,
    /// The seats of the people who are not known to use the table's latest relays.
    pub stragglers: Vec<Seat>,
    /// A friend's ntfy server, of which this device's owner has not been asked.
    pub unnamed_server: Option<(Seat, String)>,
    pub seat_choice: Option<SeatChoice>,
    pub undo: Option<UndoRequest>,
    pub notices: Vec<Notice>,
    /// Whether a device at the table speaks a later version.
    pub needs_update: bool,
}

impl Standing {
    /// The seats of this device that are still in the game.
    pub fn playing_seats(&self) -> Vec<Seat> {
        let own = self.places.iter().filter(|place| place.occupant == Occupant::Here);
        own.filter(|place| !place.has_resigned).map(|place| place.seat).collect()
    }

    pub fn seats_of(&self, occupant: Occupant) -> Vec<Seat> {
        let places = self.places.iter().filter(|place| place.occupant == occupant);
        places.map(|place| place.seat).collect()
    }
}

impl Status {
    pub fn places(&self) -> &[Place] {
        &self.standing.places
    }

    pub fn own_seats(&self) -> Vec<Seat> {
        self.standing.seats_of(Occupant::Here)
    }

    /// The relays that invitations name.
    pub fn listed_relays(&self) -> Vec<String> {
        let listed = self.relays.iter().filter(|relay| relay.is_listed);
        listed.map(|relay| relay.address.clone()).collect()
    }

    /// The relays that wait to be named to this device's owner.
    pub fn unnamed_relays(&self) -> Vec<String> {
        let unnamed = self.relays.iter().filter(|relay| relay.reach.is_none());
        unnamed.map(|relay| relay.address.clone()).collect()
    }
}
