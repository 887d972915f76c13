//! What the devices of a table tell each other.
//!
//! Two states merge part by part, and the greater part stands. The order of a struct's fields is
//! therefore part of the protocol. Merging gives the same whatever the order and however often a
//! report comes, which is why all devices end on the same game.

use cairn_core::{MAX_SEATS, PlayerKind};
use serde::{Deserialize, Serialize};

pub(crate) const VERSION: u32 = 1;

/// The plaintext of an event.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub version: u32,
    /// False when the device says goodbye.
    pub here: bool,
    pub table: Shared,
}

pub(crate) enum Unreadable {
    LaterVersion,
    Malformed,
}

impl Report {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let report = serde_json::from_slice(bytes).ok();
        report.filter(|report: &Self| report.version == VERSION).ok_or_else(|| {
            match serde_json::from_slice(bytes) {
                Ok(Versioned { version }) if version > VERSION => Unreadable::LaterVersion,
                _ => Unreadable::Malformed,
            }
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shared {
    pub chairs: [Chair; MAX_SEATS],
    pub options: OptionNames,
    /// `None` until the first game starts.
    pub game: Option<Line>,
    /// The game before a rematch, for devices that have not seen its end.
    pub previous: Option<Line>,
    /// By seat.
    pub plans: [Option<Plan>; MAX_SEATS],
    pub undo: Option<Undo>,
}

/// A place at the table. It outlasts a game, whose seats are the chairs in use at its start.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Chair {
    pub revision: u32,
    /// The device that moves for the person here.
    pub device: Option<String>,
    pub name: String,
    /// `None` if the chair is not in use.
    pub kind: Option<PlayerKind>,
}

/// The options of the next game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct OptionNames {
    pub revision: u32,
    pub names: Vec<String>,
}

/// One way that a game has gone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Line {
    /// The table's first game is 1.
    pub number: u32,
    /// Counts the undos, so that a game taken back outranks the longer one.
    pub undos: u32,
    pub choices: Choices,
    /// The link's fragment of the game as it was when it came to the table.
    pub opening: String,
    /// Each seat's chair.
    pub chairs: Vec<usize>,
    /// The device that sent the last decision, and plays the computers next.
    pub by: String,
}

/// Each seat's move since the opening, as its place among the legal moves. Chance is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices(pub Vec<u32>);

impl Ord for Choices {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for Choices {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// A point in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub length: usize,
    /// FNV-1a over the choices up to there.
    pub hash: u32,
}

impl Mark {
    pub(crate) fn after(choices: &[u32]) -> Self {
        let step = |hash: u32, choice: &u32| (hash ^ choice).wrapping_mul(0x0100_0193);
        Self { length: choices.len(), hash: choices.iter().fold(0x811c_9dc5, step) }
    }

    pub(crate) fn is_in(self, choices: &[u32]) -> bool {
        choices.get(..self.length).is_some_and(|start| Self::after(start) == self)
    }
}

/// A seat's next moves, decided ahead of its turn: a sealed bid, or a queue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub number: u32,
    pub undos: u32,
    pub revision: u32,
    pub after: Mark,
    /// In a record's notation.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undo {
    pub question: Question,
    /// By seat.
    pub granted: [bool; MAX_SEATS],
    pub refused: [bool; MAX_SEATS],
}

/// May the game, which stands at `from`, go back to its first `to` choices?
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Question {
    pub number: u32,
    pub undos: u32,
    pub revision: u32,
    pub from: Mark,
    pub to: usize,
}

impl Shared {
    pub(crate) fn merge(&mut self, other: &Self) {
        fn raise<T: Clone + Ord>(ours: &mut T, theirs: &T) {
            if theirs > ours {
                ours.clone_from(theirs);
            }
        }
        for place in 0..MAX_SEATS {
            raise(&mut self.chairs[place], &other.chairs[place]);
            raise(&mut self.plans[place], &other.plans[place]);
        }
        raise(&mut self.options, &other.options);
        raise(&mut self.game, &other.game);
        raise(&mut self.previous, &other.previous);
        match (&mut self.undo, &other.undo) {
            (_, None) => {}
            (Some(ours), Some(theirs)) if ours.question > theirs.question => {}
            (Some(ours), Some(theirs)) if ours.question == theirs.question => {
                for seat in 0..MAX_SEATS {
                    ours.granted[seat] |= theirs.granted[seat];
                    ours.refused[seat] |= theirs.refused[seat];
                }
            }
            (ours, theirs) => ours.clone_from(theirs),
        }
    }

    /// Whether `other` has nothing to add.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let has_answers = |ours: &Undo, theirs: &Undo| {
            (0..MAX_SEATS).all(|seat| {
                ours.granted[seat] >= theirs.granted[seat]
                    && ours.refused[seat] >= theirs.refused[seat]
            })
        };
        let has_undo = |theirs: &Undo| {
            self.undo.as_ref().is_some_and(|ours| {
                ours.question > theirs.question
                    || ours.question == theirs.question && has_answers(ours, theirs)
            })
        };
        (0..MAX_SEATS).all(|place| {
            self.chairs[place] >= other.chairs[place] && self.plans[place] >= other.plans[place]
        }) && self.options >= other.options
            && self.game >= other.game
            && self.previous >= other.previous
            && other.undo.as_ref().is_none_or(has_undo)
    }
}
