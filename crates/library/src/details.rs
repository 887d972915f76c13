//! What a save holds besides the record, and what the list shows without replaying it.

use cairn_core::{Game, Next, Record, Seat};
use cairn_session::{Holding, LocalNotes, Notes, Seating};
use serde::{Deserialize, Serialize};

use crate::State;

/// How far back a finished game remembers what Undo needs. Its save is kept for years.
const UNDOABLE_AFTER_THE_END: usize = 30;

/// The list sees only the first field that is written, so `daily` and `unsent` stay in front.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<String>,
    /// How many of the last moves the people elsewhere may lack.
    #[serde(skip_serializing_if = "is_default")]
    pub unsent: usize,
    /// How many of the last moves are still to be played out.
    #[serde(skip_serializing_if = "is_default")]
    pub unseen: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    /// When the title was given or taken away.
    #[serde(skip_serializing_if = "is_default")]
    pub titled: u64,
    pub assisted: bool,
    /// The one seat of this device; 0 if it has not just one, or nobody has said which.
    #[serde(skip_serializing_if = "is_default")]
    seat: Option<usize>,
    /// The seats of this device, if they are several or none.
    #[serde(skip_serializing_if = "is_default")]
    seats: Option<Vec<Seat>>,
    /// The seats that were renamed here, and that friends may still know by another name.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed: Vec<Seat>,
    /// It came with moves, and nobody here has added one.
    #[serde(skip_serializing_if = "is_default")]
    pub unplayed: bool,
    #[serde(skip_serializing_if = "is_default")]
    curtained: bool,
    #[serde(skip_serializing_if = "is_default")]
    queued: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    joined: Vec<usize>,
    progress: u8,
    #[serde(skip_serializing_if = "is_default")]
    next: Option<Seat>,
    #[serde(skip_serializing_if = "is_default")]
    points: Vec<i32>,
    #[serde(skip_serializing_if = "is_default")]
    winners: Vec<Seat>,
    /// The checksum of the last value that the writer of this one had read from someone else.
    pub base: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Details {
    pub(crate) fn holding(&self) -> Holding {
        let own = |number| Seat::from_number(number).map_or(Seating::Unchosen, Seating::Own);
        match &self.seats {
            Some(seats) => Holding::Only(seats.iter().copied().collect()),
            None => self.seat.map_or(Seating::Shared, own).into(),
        }
    }

    pub(crate) fn set_holding(&mut self, holding: Holding) {
        (self.seat, self.seats) = match (holding.into(), holding) {
            (Seating::Shared, _) => (None, None),
            (Seating::Own(seat), _) => (Some(seat.number()), None),
            (Seating::Unchosen, Holding::Only(seats)) => (Some(0), Some(seats.iter().collect())),
            (Seating::Unchosen, _) => (Some(0), None),
        };
    }

    pub(crate) fn notes(&self) -> Notes {
        Notes { assisted: self.assisted, seating: self.holding().into() }
    }

    /// Leaves what [`Notes`] cannot express. Once assisted, a game stays so.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.assisted |= notes.assisted;
        if notes.seating != self.notes().seating {
            self.set_holding(notes.seating.into());
        }
    }

    /// For a record of `moves` moves.
    pub(crate) fn local_notes(&self, moves: usize) -> LocalNotes {
        let played = |places: &[usize]| places.iter().copied().filter(|&at| at < moves).collect();
        let mut notes = LocalNotes::default();
        (notes.assisted, notes.holding) = (self.assisted, self.holding());
        if notes.holding != Holding::Everyone {
            notes.exchanged = moves.saturating_sub(self.unsent);
        }
        notes.seen = (self.unseen > 0).then(|| moves.saturating_sub(self.unseen));
        notes.curtained = self.curtained;
        (notes.queued, notes.joined) = (played(&self.queued), played(&self.joined));
        notes
    }

    pub(crate) fn set_local_notes<G: Game>(&mut self, notes: &LocalNotes, record: &Record<G>) {
        let moves = record.moves().len();
        self.assisted |= notes.assisted;
        self.set_holding(notes.holding);
        let has_friends = notes.holding != Holding::Everyone;
        self.unsent = if has_friends { moves.saturating_sub(notes.exchanged) } else { 0 };
        self.unseen = notes.seen.map_or(0, |seen| moves.saturating_sub(seen));
        self.curtained = notes.curtained;
        let is_over = record.position().next() == Next::Over;
        let first = if is_over { moves.saturating_sub(UNDOABLE_AFTER_THE_END) } else { 0 };
        let kept = |places: &[usize]| places.iter().copied().filter(|&at| at >= first).collect();
        (self.queued, self.joined) = (kept(&notes.queued), kept(&notes.joined));
    }

    /// Of two titles without a time, which the first release did not note, `other`'s stands.
    pub(crate) fn take_later_title(&mut self, other: &Self) {
        if (other.titled, !other.title.is_empty()) >= (self.titled, !self.title.is_empty()) {
            (self.title, self.titled) = (other.title.clone(), other.titled);
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    pub(crate) fn state(&self) -> State {
        if self.is_over() {
            State::Over { points: self.points.clone(), winners: self.winners.clone() }
        } else {
            State::Playing { progress: self.progress, next: self.next }
        }
    }

    pub(crate) fn set_state(&mut self, position: &impl Game) {
        self.progress = position.progress();
        self.next = position.next().seat();
        self.winners = position.winners();
        // Until the end, points may be a secret.
        let seats = position.players().seats().filter(|_| self.is_over());
        self.points = seats.map(|seat| position.points(seat)).collect();
    }

    /// What can be read of a damaged value's details.
    pub(crate) fn salvage(value: &str) -> Option<Self> {
        serde_json::from_str(value.get(value.find('{')?..)?.lines().next()?).ok()
    }
}
