//! The computer players that a seat can hold: baselines, and the twelve rungs of the ladder.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Game;

const CHARACTERS: [&str; 12] = [
    "Pip", "Bobbin", "Cog", "Tock", "Rivet", "Fuse", "Gimbal", "Piston", "Quartz", "Dynamo",
    "Vector", "Zenith",
];

/// A computer player. It displays as the command names it, such as `greedy`, `hard` or `rung-4`.
///
/// The four levels play as [their rungs](Self::rung). They differ only in having no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Bot {
    Random,
    Greedy,
    Flat,
    Easy,
    Medium,
    Hard,
    Expert,
    Rung(Rung),
}

impl Bot {
    /// Those that go by a word. Links store places in this list: only ever append.
    pub const NAMED: [Self; 7] = [
        Self::Random,
        Self::Greedy,
        Self::Flat,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];
    pub const LEVELS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::NAMED.into_iter().chain(Rung::all().map(Self::Rung));
        all.find(|bot| bot.to_string() == name)
    }

    /// `None` for a baseline.
    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Random | Self::Greedy | Self::Flat => None,
            Self::Easy => Some(Rung::EASY),
            Self::Medium => Some(Rung::MEDIUM),
            Self::Hard => Some(Rung::HARD),
            Self::Expert => Some(Rung::EXPERT),
            Self::Rung(rung) => Some(rung),
        }
    }

    pub fn plays<G: Game>(self) -> bool {
        self.rung().is_some() || G::BASELINES.contains(&self)
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Flat => "flat",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Rung(rung) => return rung.fmt(f),
        })
    }
}

impl From<Bot> for String {
    fn from(bot: Bot) -> Self {
        bot.to_string()
    }
}

impl TryFrom<String> for Bot {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::from_name(&name).ok_or("no such computer player")
    }
}

/// A step of the ladder. It displays as `rung-1` to `rung-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    pub const LOWEST: Self = Self(1);
    pub const EASY: Self = Self(3);
    pub const MEDIUM: Self = Self(7);
    pub const HARD: Self = Self(10);
    pub const EXPERT: Self = Self(12);

    /// The weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=CHARACTERS.len() as u8).map(Self)
    }

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|rung| rung.0 == number)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn character(self) -> &'static str {
        CHARACTERS[self.index()]
    }

    /// The level that plays as this rung, if there is one.
    pub fn level(self) -> Option<Bot> {
        Bot::LEVELS.into_iter().find(|level| level.rung() == Some(self))
    }

    /// All rungs, the nearest to this one first.
    pub fn neighbourhood(self) -> Vec<Self> {
        let mut rungs: Vec<Self> = Self::all().collect();
        rungs.sort_by_key(|rung| rung.0.abs_diff(self.0));
        rungs
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("rung-{}", self.0))
    }
}
