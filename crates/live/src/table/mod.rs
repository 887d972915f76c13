//! A table as one device knows it, and all that its people can do to it.

mod arrival;
mod calls;
mod hints;
mod merging;
mod moves;
mod notices;
mod relay_list;
mod resigning;
mod seats;
mod stored;
mod undo;

use cairn_core::Record;
pub(crate) use stored::{Memo, Stored};
pub use {
    arrival::SeatChoice,
    notices::Notice,
    seats::{Occupant, Place},
    undo::UndoRequest,
};

use crate::envelope::Keys;
use crate::replay::Replay;
use crate::shared::{Question, Shared};
use crate::{Invitation, LiveGame, Time};

pub struct Table<G: LiveGame> {
    pub(crate) invitation: Invitation,
    pub(crate) keys: Keys,
    pub(crate) shared: Shared,
    /// Whether something was done here that no relay has given back yet.
    pub(crate) is_unsent: bool,
    /// The shared game, and then the turn that is being played here, which nobody else has seen.
    game: Option<Replay<G>>,
    /// The places among the game's choices of those that people made here.
    own: Vec<usize>,
    /// The last undo that people here agreed to.
    granted: Option<Question>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) memo: Memo,
    /// Set before each change.
    pub(crate) now: Time,
}

impl<G: LiveGame> Table<G> {
    /// A table of which nothing is known yet. `device_key` must be random.
    pub(crate) fn new(invitation: Invitation, device_key: &[u8]) -> Option<Self> {
        Some(Self {
            keys: Keys::new(&invitation, device_key).filter(|_| invitation.game() == G::NAME)?,
            invitation,
            shared: Shared::default(),
            is_unsent: false,
            game: None,
            own: Vec::new(),
            granted: None,
            notices: Vec::new(),
            memo: Memo::default(),
            now: 0,
        })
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

    pub(crate) fn game_id(&self) -> Option<u64> {
        self.game.as_ref()?.record.header().id
    }

    /// The game before the present one.
    pub fn previous_record(&self) -> Option<Record<G>> {
        let line = self.shared.previous.as_ref()?;
        Some(self.named(self.replay(line)?.record, line))
    }

    pub(crate) fn has_own_moves(&self) -> bool {
        !self.own.is_empty() || self.game_number() > 1
    }

    pub(crate) fn device(&self) -> &str {
        self.keys.device()
    }

    /// How many of the game's choices are shared.
    fn shared_length(&self) -> usize {
        self.shared.game.as_ref().map_or(0, |line| line.choices.0.len())
    }
}

fn add_new(list: &mut Vec<String>, item: &str) {
    if !list.iter().any(|known| known == item) {
        list.push(item.to_owned());
    }
}
