//! What a save holds besides the record, and what the list shows without replaying it.

use cairn_core::{Game, Next, Record, Seat};
use cairn_sitting::{Holding, Notes, Unrated};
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
    #[serde(skip_serializing_if = "is_default")]
    pub unrated: Option<Unrated>,
    /// A daily deal's rivals answer alike without it.
    #[serde(skip_serializing_if = "is_default")]
    pub alike: bool,
    #[serde(skip_serializing_if = "is_default")]
    prepared: usize,
    /// The one seat of this device; 0 if it has not just one, or nobody has said which.
    #[serde(skip_serializing_if = "is_default")]
    seat: Option<usize>,
    /// The seats of this device, if they are several or none.
    #[serde(skip_serializing_if = "is_default")]
    seats: Option<Vec<Seat>>,
    /// The seats that were renamed here, and that friends may still know by another name.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed: Vec<Seat>,
    #[serde(rename = "unplayed", skip_serializing_if = "is_default")]
    pub unclaimed: bool,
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
    /// Only after a resignation. Otherwise they follow from the points and the winners.
    #[serde(skip_serializing_if = "is_default")]
    places: Vec<usize>,
    /// The checksum of the last value that the writer of this one had read from someone else.
    pub base: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Details {
    pub(crate) fn holding(&self) -> Holding {
        match (&self.seats, self.seat.map(Seat::from_number)) {
            (Some(seats), _) => Holding::Only(seats.iter().copied().collect()),
            (None, Some(Some(seat))) => Holding::Only([seat].into_iter().collect()),
            (None, Some(None)) => Holding::Unchosen,
            (None, None) => Holding::Everyone,
        }
    }

    pub(crate) fn set_holding(&mut self, holding: Holding) {
        (self.seat, self.seats) = match holding {
            Holding::Everyone => (None, None),
            Holding::Unchosen => (Some(0), None),
            Holding::Only(seats) => match seats.iter().collect::<Vec<_>>() {
                seats if seats.len() == 1 => (Some(seats[0].number()), None),
                seats => (Some(0), Some(seats)),
            },
        };
    }

    /// For a record of `moves` moves.
    pub(crate) fn notes(&self, moves: usize) -> Notes {
        let played = |places: &[usize]| places.iter().copied().filter(|&at| at < moves).collect();
        let holding = self.holding();
        let has_friends = holding != Holding::Everyone;
        Notes {
            assisted: self.assisted,
            unrated: self.daily.as_ref().map(|_| Unrated::Daily).or(self.unrated),
            alike: self.alike || self.daily.is_some(),
            prepared: self.prepared,
            unclaimed: self.unclaimed,
            holding,
            exchanged: if has_friends { moves.saturating_sub(self.unsent) } else { 0 },
            seen: (self.unseen > 0).then(|| moves.saturating_sub(self.unseen)),
            curtained: self.curtained,
            queued: played(&self.queued),
            joined: played(&self.joined),
        }
    }

    /// Once assisted, unrated, prepared or played by rivals that answer alike, a game stays so.
    pub(crate) fn set_notes<G: Game>(&mut self, notes: &Notes, record: &Record<G>) {
        let moves = record.moves().len();
        self.assisted |= notes.assisted;
        self.unrated = self.unrated.or(notes.unrated.filter(|_| self.daily.is_none()));
        self.alike |= notes.alike && self.daily.is_none();
        self.prepared = self.prepared.max(notes.prepared);
        self.unclaimed = notes.unclaimed;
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

    pub(crate) fn mark(&mut self, cause: Unrated) {
        self.unrated.get_or_insert(cause);
        self.assisted |= cause.is_help();
    }

    /// Takes the marks of another copy of the game.
    pub(crate) fn take_marks(&mut self, other: &Self) {
        self.assisted |= other.assisted;
        self.unrated = self.unrated.into_iter().chain(other.unrated).min();
        self.alike |= other.alike;
        self.prepared = self.prepared.max(other.prepared);
    }

    pub(crate) fn is_challenge(&self) -> bool {
        self.unrated == Some(Unrated::Challenge)
    }

    /// Moves that were made elsewhere earn no stars, so it becomes a game like any other.
    pub(crate) fn leave_challenge(&mut self) {
        if self.is_challenge() {
            self.unrated = Some(Unrated::Elsewhere);
        }
    }

    /// Makes it someone else's game: their seats, their daily deal and their result are not ours.
    pub(crate) fn disown(&mut self) {
        if self.holding() != Holding::Everyone {
            self.set_holding(Holding::Unchosen);
        }
        self.leave_challenge();
        (self.unclaimed, self.daily, self.unsent) = (true, None, 0);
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
            let seats = || Seat::ALL.into_iter().zip(&self.points);
            let rank = |(seat, points)| (self.winners.contains(&seat), points);
            let place = |own| 1 + seats().filter(|&other| rank(other) > rank(own)).count();
            let places = if self.places.is_empty() {
                seats().map(place).collect()
            } else {
                self.places.clone()
            };
            State::Over { points: self.points.clone(), winners: self.winners.clone(), places }
        } else {
            State::Playing { progress: self.progress, next: self.next }
        }
    }

    pub(crate) fn set_state<G: Game>(&mut self, record: &Record<G>) {
        let position = record.position();
        self.progress = position.progress();
        self.next = position.next().seat();
        self.winners = position.winners();
        // Until the end, points may be a secret.
        let seats = position.players().seats().filter(|_| self.is_over());
        self.points = seats.map(|seat| position.points(seat)).collect();
        let has_places = self.is_over() && !record.resignations().is_empty();
        self.places = if has_places { record.places() } else { Vec::new() };
    }

    /// What can be read of a damaged value's details.
    pub(crate) fn salvage(value: &str) -> Option<Self> {
        serde_json::from_str(value.get(value.find('{')?..)?.lines().next()?).ok()
    }
}
