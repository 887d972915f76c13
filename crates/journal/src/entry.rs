//! The facts of a journal. They are stored by the order of their variants and fields, so a new
//! fact, or a new version of one, is a new variant at the end.

use std::collections::BTreeMap;

use cairn_games::GameId;
use serde::{Deserialize, Serialize};

use crate::result::GameCode;
use crate::{DailyFact, Date, GameRef, GameResult, SharedFact};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    /// In milliseconds since 1970.
    pub time: u64,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    /// A random number. Two journals that share one are the same person's.
    Owner(u64),
    Name(String),
    Result(GameResult),
    /// The result of this game is left out of everything, or counts again.
    Struck {
        of: GameRef,
        is_struck: bool,
    },
    /// A rating forgets all that came before.
    FreshStart(#[serde(with = "GameCode")] GameId, Scale),
    FirstTry {
        #[serde(with = "GameCode")]
        game: GameId,
        puzzle: String,
        is_solved: bool,
    },
    LaterTry {
        #[serde(with = "GameCode")]
        game: GameId,
        puzzle: String,
    },
    Variation(Variation),
    /// What the review made of the owner's play in a game, from 0 to 100. The id and the course
    /// are those of its result.
    Accuracy {
        id: u64,
        course: u32,
        percent: u8,
    },
    /// The daily deal of this date was begun.
    DailyDeal(#[serde(with = "GameCode")] GameId, String),
    /// What the same review as that of [`Self::Accuracy`] put down to each bad habit.
    Habits {
        id: u64,
        course: u32,
        habits: HabitCosts,
    },
    /// A set of Moai's numbers under a random id, or its deletion.
    Set(#[serde(with = "postcard::fixint::le")] u64, Option<KeptSet>),
    Daily(#[serde(with = "GameCode")] GameId, Date, DailyFact),
    /// Of the deal with this [key](crate::Deal::key).
    Shared(#[serde(with = "postcard::fixint::le")] u64, SharedFact),
    /// A try at the challenge with this id ended with so many stars, which may be none. Each number
    /// is a fact of its own, so that the best stands after any merge.
    Stars(String, u8),
    /// The achievement with this id was earned, in this game.
    Achieved(String, Option<GameRef>),
}

/// Numbers that a person has entered, or is still entering.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeptSet {
    pub name: String,
    /// How they differ from the standard set, as a link has it.
    pub changes: String,
    /// The form's epoch cards in its order: each one's place in the set, plus 128 once it is entered.
    pub form: Vec<u8>,
}

/// By a habit's id: the errors that it explains, and the win chance that they cost in percentage points.
pub type HabitCosts = BTreeMap<String, (u32, u32)>;

/// Each game has two ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scale {
    Games,
    Puzzles,
}

/// Another way that a game could have gone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Variation {
    /// The game's id, or 0 if that is unknown.
    pub id: u64,
    /// The checksum of the moves that the game had when this was made.
    pub course: u32,
    /// The checksum of `text`, which still names it once that is gone.
    pub name: u32,
    /// Where it leaves the game, and its moves. `None` once it is deleted.
    pub text: Option<String>,
}

/// What makes two entries versions of one fact.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Identity {
    Owner(u64),
    Name,
    Result(GameRef),
    Struck(GameRef),
    FreshStart(GameId, Scale),
    FirstTry(GameId, String),
    LaterTry(GameId, String),
    Variation(u64, u32, u32),
    Accuracy(u64, u32),
    DailyDeal(GameId, String),
    Habits(u64, u32),
    Set(u64),
    /// These two end in the identity of the inner fact.
    Daily(GameId, Date, u8),
    Shared(u64, (u8, u64)),
    Stars(String, u8),
    Achieved(String),
}

impl Fact {
    pub(crate) fn identity(&self) -> Identity {
        match self {
            Self::Owner(number) => Identity::Owner(*number),
            Self::Name(_) => Identity::Name,
            Self::Result(result) => Identity::Result(result.of),
            Self::Struck { of, .. } => Identity::Struck(*of),
            Self::FreshStart(game, scale) => Identity::FreshStart(*game, *scale),
            Self::FirstTry { game, puzzle, .. } => Identity::FirstTry(*game, puzzle.clone()),
            Self::LaterTry { game, puzzle } => Identity::LaterTry(*game, puzzle.clone()),
            Self::Variation(line) => Identity::Variation(line.id, line.course, line.name),
            Self::Accuracy { id, course, .. } => Identity::Accuracy(*id, *course),
            Self::Habits { id, course, .. } => Identity::Habits(*id, *course),
            Self::Set(id, _) => Identity::Set(*id),
            Self::Stars(challenge, stars) => Identity::Stars(challenge.clone(), *stars),
            Self::Achieved(id, _) => Identity::Achieved(id.clone()),
            Self::DailyDeal(game, date) => Identity::DailyDeal(*game, date.clone()),
            Self::Daily(game, date, fact) => Identity::Daily(*game, *date, fact.identity()),
            Self::Shared(deal, fact) => Identity::Shared(*deal, fact.identity()),
        }
    }

    /// Whether its first version stands for good. Of any other fact, the latest does.
    pub(crate) fn is_final(&self) -> bool {
        matches!(
            self,
            Self::Owner(_)
                | Self::Result(_)
                | Self::FirstTry { .. }
                | Self::DailyDeal(..)
                | Self::Daily(..)
                | Self::Shared(_, SharedFact::Begun | SharedFact::Try(_))
                | Self::Stars(..)
                | Self::Achieved(..)
        )
    }
}

impl Entry {
    /// Of two versions of a fact. At the same time their contents decide, so all devices agree.
    pub(crate) fn replaces(&self, other: &Self) -> bool {
        if self.fact.is_final() { self < other } else { self > other }
    }
}
