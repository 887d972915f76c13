//! Who has a seat, and what they are called.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bot, MAX_SEATS, Message, Name, Rung, Seat, SpeltPlayer, message};

/// What to call each seat in a sentence.
pub type Names<'a> = &'a dyn Fn(Seat) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerKind {
    Human,
    #[serde(untagged)]
    Computer(Bot),
}

impl PlayerKind {
    pub fn from_name(name: &str) -> Option<Self> {
        (name == "human").then_some(Self::Human).or(Bot::from_name(name).map(Self::Computer))
    }

    pub fn bot(self) -> Option<Bot> {
        match self {
            Self::Human => None,
            Self::Computer(bot) => Some(bot),
        }
    }

    /// Whether the two are the same player, as a level and its rung are.
    pub fn plays_as(self, other: Self) -> bool {
        self == other || self.rung().is_some_and(|rung| other.rung() == Some(rung))
    }

    /// `None` for a person or a baseline.
    pub fn rung(self) -> Option<Rung> {
        self.bot()?.rung()
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(bot) => bot.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub kind: PlayerKind,
    pub name: Name,
}

impl Player {
    pub fn person(name: Name) -> Self {
        Self { kind: PlayerKind::Human, name }
    }

    /// A level sits down as its rung's character, under `name` if that is not empty.
    pub fn new(kind: PlayerKind, name: Name) -> Self {
        match kind.rung() {
            Some(rung) => rung.player(name.as_str(), &[]),
            None => Self { kind, name },
        }
    }

    pub fn is_person(&self) -> bool {
        self.kind == PlayerKind::Human
    }

    /// It may be empty.
    pub fn shown_name(&self) -> &str {
        match self.character() {
            Some(rung) if self.name.as_str().is_empty() => rung.character(),
            _ => self.name.as_str(),
        }
    }

    /// What to call a player in `seat` who has no [name to show](Self::shown_name).
    pub fn unnamed(&self, seat: Seat) -> Message {
        match self.kind {
            PlayerKind::Human => message!("player-unnamed", seat = seat.number()),
            PlayerKind::Computer(_) => message!("computer-unnamed", seat = seat.number()),
        }
    }

    /// The name that someone gave the seat, which stays when it changes hands: never a
    /// character's own.
    pub fn given_name(&self) -> &str {
        let name = self.name.as_str();
        let is_own = self.character().is_some_and(|rung| rung.own_names().any(|own| own == name));
        if is_own { "" } else { name }
    }

    /// With a number, if it is a character whose name one of `others` has.
    #[must_use]
    pub fn told_apart(self, others: &[Self]) -> Self {
        self.character().map(|rung| rung.player(self.given_name(), others)).unwrap_or(self)
    }

    /// `players`, each [told apart](Self::told_apart) from those before it.
    pub fn all_told_apart(players: impl IntoIterator<Item = Self>) -> Vec<Self> {
        players.into_iter().fold(Vec::new(), |mut before, player| {
            before.push(player.told_apart(&before));
            before
        })
    }

    fn character(&self) -> Option<Rung> {
        match self.kind {
            PlayerKind::Computer(Bot::Rung(rung)) => Some(rung),
            _ => None,
        }
    }
}

impl Rung {
    /// It goes by `given_name`, or else by its character's, with a number if one of `others` has
    /// that. A name too long to be stored is cut.
    pub fn player(self, given_name: &str, others: &[Player]) -> Player {
        let is_free = |name: &String| others.iter().all(|other| other.shown_name() != name);
        let name = match given_name.trim() {
            "" => self.own_names().find(is_free).unwrap_or_default(),
            given => given.chars().take(Name::MAX_LENGTH).collect(),
        };
        let kind = PlayerKind::Computer(Bot::Rung(self));
        SpeltPlayer::of(&Player { kind, name: Name::new(&name).unwrap_or_default() }).player()
    }

    /// `Pip`, `Pip 2` and so on.
    fn own_names(self) -> impl Iterator<Item = String> {
        let numbered = (2..=MAX_SEATS + 1).map(move |copy| format!("{} {copy}", self.character()));
        std::iter::once(self.character().to_owned()).chain(numbered)
    }
}
