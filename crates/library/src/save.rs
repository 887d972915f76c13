//! A save's value: `CHECKSUM STAGE UPDATED DETAILS`, a line break, and the packed record.

use cairn_core::{Game, PackedRecord, Record, Seat, Unpacked, checksum};
use cairn_session::{Notes, Seating};
use serde::{Deserialize, Serialize};

use crate::State;

/// Enough of a value's start to hold its [`Head`], and the date of a daily deal.
pub(crate) const HEAD_LENGTH: usize = 48;

/// What the list is sorted by.
pub(crate) struct Head {
    pub is_over: bool,
    pub updated: u64,
}

impl Head {
    pub(crate) fn read(value: &str) -> Option<Self> {
        let mut words = value.split(' ').skip(1);
        let is_over = match words.next()? {
            "over" => true,
            "open" => false,
            _ => return None,
        };
        Some(Self { is_over, updated: words.next()?.parse().ok()? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub updated: u64,
    pub details: Details,
    pub packed: String,
}

/// What a save holds besides the record, and what the list shows without replaying it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub assisted: bool,
    /// The seat of this device; 0 while nobody has said which.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    progress: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    points: Vec<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    winners: Vec<Seat>,
    /// The checksum of the last value that the writer of this one had read from someone else.
    pub base: u32,
}

impl Details {
    pub(crate) fn notes(&self) -> Notes {
        let own = |number| Seat::from_number(number).map_or(Seating::Unchosen, Seating::Own);
        Notes { assisted: self.assisted, seating: self.seat.map_or(Seating::Shared, own) }
    }

    pub(crate) fn set_seating(&mut self, seating: Seating) {
        self.seat = match seating {
            Seating::Shared => None,
            Seating::Unchosen => Some(0),
            Seating::Own(seat) => Some(seat.number()),
        };
    }

    pub(crate) fn state(&self) -> State {
        if self.winners.is_empty() {
            State::Playing { progress: self.progress, next: self.next }
        } else {
            State::Over { points: self.points.clone(), winners: self.winners.clone() }
        }
    }

    pub(crate) fn set_state(&mut self, position: &impl Game) {
        self.progress = position.progress();
        self.next = position.next().seat();
        self.winners = position.winners();
        // Until the end, points may be a secret.
        let seats = position.players().seats().filter(|_| !self.winners.is_empty());
        self.points = seats.map(|seat| position.points(seat)).collect();
    }

    /// What can be read of a damaged value's details.
    pub(crate) fn salvage(value: &str) -> Option<Self> {
        serde_json::from_str(value.get(value.find('{')?..)?.lines().next()?).ok()
    }
}

impl Save {
    pub(crate) fn value(&self) -> String {
        let stage = if self.details.winners.is_empty() { "open" } else { "over" };
        let details = serde_json::to_string(&self.details).expect("details are plain data");
        let rest = format!("{stage} {} {details}\n{}", self.updated, self.packed);
        format!("{:08x} {rest}", checksum(&rest))
    }

    /// `None` if `value` is damaged.
    pub(crate) fn read(value: &str) -> Option<Self> {
        let (claimed, rest) = value.split_once(' ')?;
        if claimed != format!("{:08x}", checksum(rest)) {
            return None;
        }
        Some(Self {
            updated: Head::read(value)?.updated,
            details: Details::salvage(value)?,
            packed: rest.split_once('\n')?.1.to_owned(),
        })
    }

    pub(crate) fn record<G: Game>(&self) -> Option<Record<G>> {
        match PackedRecord::read(&self.packed)?.unpack()? {
            Unpacked::Whole(record) => Some(record),
            Unpacked::Part(_) => None,
        }
    }
}

/// The record in a value, however damaged what comes before it, if its own header is sound.
pub(crate) fn salvage_record(value: &str) -> Option<PackedRecord<'_>> {
    let after_line_break = value.split_once('\n').map(|(_, packed)| packed);
    let after_details = value.rsplit_once('}').and_then(|(_, rest)| rest.get(1..));
    after_line_break.into_iter().chain(after_details).find_map(PackedRecord::read)
}
