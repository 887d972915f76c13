//! A table as one device knows it, and all that its people can do to it.

mod merging;
mod moves;
mod seats;
mod stored;
mod undo;

use cairn_core::{Game, Record};
use cairn_session::Aids;
use serde::{Deserialize, Serialize};
pub use {
    seats::{Occupant, Place},
    stored::Stored,
    undo::UndoRequest,
};

use crate::Invitation;
use crate::envelope::Keys;
use crate::replay::Replay;
use crate::shared::{Question, Shared};

/// Something that the people at this device must be told. It stays until it is dismissed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notice {
    /// The game went on without a move made here. This link's fragment is the game with it.
    Variant(String),
    /// The seat of the person of this name went to another device or to the computer.
    SeatLost(String),
}

pub struct Table<G: Game> {
    pub(crate) invitation: Invitation,
    pub(crate) keys: Keys,
    pub(crate) shared: Shared,
    /// Whether something was done here that no relay has taken yet.
    pub(crate) is_unsent: bool,
    /// The shared game, and then the turn that is being played here, which nobody else has seen.
    game: Option<Replay<G>>,
    /// The places among the game's choices of those that people made here.
    own: Vec<usize>,
    /// The last undo that people here agreed to.
    granted: Option<Question>,
    notices: Vec<Notice>,
    aids: Aids<G>,
}

impl<G: Game> Table<G> {
    /// A table of which nothing is known yet. `device_key` must be random.
    pub fn new(invitation: Invitation, device_key: &[u8], aids: Aids<G>) -> Option<Self> {
        Some(Self {
            keys: Keys::new(&invitation, device_key).filter(|_| invitation.game() == G::NAME)?,
            invitation,
            shared: Shared::default(),
            is_unsent: false,
            game: None,
            own: Vec::new(),
            granted: None,
            notices: Vec::new(),
            aids,
        })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// Whether this device has opened the table, or heard from one that has.
    pub(crate) fn is_known(&self) -> bool {
        self.shared != Shared::default()
    }

    /// Counts the table's games; 0 before the first.
    pub fn game_number(&self) -> u32 {
        self.shared.game.as_ref().map_or(0, |line| line.number)
    }

    /// The game, with today's players and the queues of this device's seats.
    pub fn record(&self) -> Option<Record<G>> {
        let mut record = self.named(self.game.as_ref()?.record.clone(), self.shared.game.as_ref()?);
        for seat in self.own_seats() {
            record.set_queue(seat, self.planned(seat));
        }
        Some(record)
    }

    /// The game before the present one.
    pub fn previous_record(&self) -> Option<Record<G>> {
        let line = self.shared.previous.as_ref()?;
        Some(self.named(self.replay(line)?.record, line))
    }

    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn dismiss(&mut self, notice: &Notice) {
        self.notices.retain(|kept| kept != notice);
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn device(&self) -> &str {
        self.keys.device()
    }

    /// How many of the game's choices are shared.
    fn shared_length(&self) -> usize {
        self.shared.game.as_ref().map_or(0, |line| line.choices.0.len())
    }
}
