//! What the devices of a table tell each other.
//!
//! Two states merge part by part, and the greater part stands. The order of a struct's fields is
//! therefore part of the protocol. Merging gives the same whatever the order and however often a
//! report comes, which is why all devices end on the same game.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use cairn_core::{MAX_SEATS, PlayerKind};
use serde::{Deserialize, Serialize};

use crate::is_default;

pub(crate) const VERSION: u32 = 2;

/// The plaintext of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub version: u32,
    /// Whether the table is on the device's screen.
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
        report.filter(|report: &Self| (1..=VERSION).contains(&report.version)).ok_or_else(|| {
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub relays: RelayList,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: HintRule,
    /// By seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hinted: [Option<HintCount>; MAX_SEATS],
    #[serde(default, skip_serializing_if = "is_default")]
    pub resigned: BTreeSet<Resigned>,
    /// By chair.
    #[serde(default, skip_serializing_if = "is_default")]
    pub topics: [Option<Topic>; MAX_SEATS],
    /// By seat: the last turn of which its person was told through their topic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub called: [Option<CalledTurn>; MAX_SEATS],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RelayList {
    pub revision: u32,
    /// Empty until somebody changes the relays of the first invitation.
    pub addresses: Vec<String>,
    /// They stay in use until everybody has followed, or those who have not would hear nothing.
    pub dropped: Vec<String>,
    /// By chair: whether its person uses all of `addresses`.
    pub followed: [bool; MAX_SEATS],
}

impl RelayList {
    fn rank(&self) -> impl Ord {
        (self.revision, &self.addresses, &self.dropped)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct HintRule {
    pub revision: u32,
    pub off: bool,
}

/// In the game of this number, after so many of its record's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Resigned {
    pub number: u32,
    pub after: usize,
    pub seat: usize,
}

/// How many hints a seat has taken in the game of this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct HintCount {
    pub number: u32,
    pub count: u32,
}

/// Where a person wants to be told of their turn. It holds while `device` has the chair.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Topic {
    pub revision: u32,
    pub device: String,
    /// `None` after it was turned off.
    pub address: Option<String>,
}

/// The turn of a seat whose last move is the last of the game's first `after` choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct CalledTurn {
    pub number: u32,
    pub undos: u32,
    pub after: usize,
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
    /// The same person's other devices.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: Vec<String>,
}

impl Chair {
    pub(crate) fn devices(&self) -> impl Iterator<Item = &str> {
        self.device.iter().chain(&self.also).map(String::as_str)
    }

    pub(crate) fn is_at(&self, device: &str) -> bool {
        self.devices().any(|own| own == device)
    }
}

/// The options of the next game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct OptionNames {
    pub revision: u32,
    pub names: Vec<String>,
    /// All of them packed, if there are rules of its own. A head start is a chair's, not a seat's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own: String,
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
    /// When that was, in seconds by its clock. Version 1 did not say, which is 0.
    #[serde(default)]
    pub at: u64,
}

/// Each seat's move since the opening, as its place among the legal moves. Chance is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices(pub Vec<u32>);

impl Ord for Choices {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for Choices {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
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
        fn raise_each<T: Clone + Ord>(ours: &mut [T], theirs: &[T]) {
            ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| raise(ours, theirs));
        }
        raise_each(&mut self.chairs, &other.chairs);
        raise_each(&mut self.plans, &other.plans);
        raise_each(&mut self.hinted, &other.hinted);
        self.resigned.extend(&other.resigned);
        raise_each(&mut self.topics, &other.topics);
        raise_each(&mut self.called, &other.called);
        raise(&mut self.options, &other.options);
        raise(&mut self.hints, &other.hints);
        raise(&mut self.game, &other.game);
        raise(&mut self.previous, &other.previous);
        match (&mut self.undo, &other.undo) {
            (_, None) => {}
            (Some(ours), Some(theirs)) if ours.question > theirs.question => {}
            (Some(ours), Some(theirs)) if ours.question == theirs.question => {
                raise_each(&mut ours.granted, &theirs.granted);
                raise_each(&mut ours.refused, &theirs.refused);
            }
            (ours, theirs) => ours.clone_from(theirs),
        }
        let order = self.relays.rank().cmp(&other.relays.rank());
        match order {
            Ordering::Less => self.relays.clone_from(&other.relays),
            Ordering::Equal => raise_each(&mut self.relays.followed, &other.relays.followed),
            Ordering::Greater => {}
        }
    }

    /// Whether `other` has nothing to add.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        fn each<T: Ord>(ours: &[T], theirs: &[T]) -> bool {
            ours.iter().zip(theirs).all(|(ours, theirs)| ours >= theirs)
        }
        let has_undo = |theirs: &Undo| {
            self.undo.as_ref().is_some_and(|ours| {
                ours.question > theirs.question
                    || ours.question == theirs.question
                        && each(&ours.granted, &theirs.granted)
                        && each(&ours.refused, &theirs.refused)
            })
        };
        let has_relays = || match self.relays.rank().cmp(&other.relays.rank()) {
            Ordering::Equal => each(&self.relays.followed, &other.relays.followed),
            order => order.is_gt(),
        };
        self.game >= other.game
            && each(&self.chairs, &other.chairs)
            && each(&self.plans, &other.plans)
            && each(&self.hinted, &other.hinted)
            && self.resigned.is_superset(&other.resigned)
            && each(&self.topics, &other.topics)
            && each(&self.called, &other.called)
            && self.options >= other.options
            && self.hints >= other.hints
            && self.previous >= other.previous
            && other.undo.as_ref().is_none_or(has_undo)
            && has_relays()
    }
}
