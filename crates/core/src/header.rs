use serde::{Deserialize, Serialize};

use crate::{Message, Options, Seed, message};

/// All of a record but its game and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// In seat order.
    pub players: Vec<Player>,
    pub options: Options,
    pub seed: Option<Seed>,
    /// Tells one game from another with the same start.
    pub id: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub kind: PlayerKind,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerKind {
    Human,
    #[serde(untagged)]
    Computer(Bot),
}

impl PlayerKind {
    pub fn name(self) -> &'static str {
        self.bot().map_or("human", Bot::name)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        (name == "human").then_some(Self::Human).or(Bot::from_name(name).map(Self::Computer))
    }

    pub fn bot(self) -> Option<Bot> {
        match self {
            Self::Human => None,
            Self::Computer(bot) => Some(bot),
        }
    }
}

/// A computer player that a record can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    Random,
    Greedy,
    Flat,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Bot {
    /// Links store places in this list: only ever append.
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::Greedy,
        Self::Flat,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];
    pub const LEVELS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Flat => "flat",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }
}

/// A player's name: trimmed, perhaps empty, with no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// In Unicode scalar values.
    pub const MAX_LENGTH: usize = 40;

    pub fn new(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        if text.chars().any(char::is_control) {
            Err(message!("name-has-control-character"))
        } else if text.chars().count() > Self::MAX_LENGTH {
            Err(message!("name-too-long", limit = Self::MAX_LENGTH))
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
