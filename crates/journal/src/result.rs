//! How a game ended. It is small, names nobody, and outlives the game's save.

use cairn_core::{Bot, Header, Rung, Seed, checksum};
use cairn_games::GameId;
use cairn_sitting::Unrated;
use serde::{Deserialize, Serialize};

/// Names a game on any device. An id alone would not: records that people write say `id 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameRef {
    #[serde(with = "postcard::fixint::le")]
    pub id: u64,
    /// A checksum of the game's name and its seed.
    #[serde(with = "postcard::fixint::le")]
    pub deal: u32,
}

impl GameRef {
    /// `None` for a game that was never saved, and so lacks an id or a seed.
    pub fn of(game: GameId, header: &Header) -> Option<Self> {
        Some(Self { id: header.id?, deal: Self::deal_of(game, header.seed?) })
    }

    pub(crate) fn deal_of(game: GameId, Seed(seed): Seed) -> u32 {
        checksum(&format!("{} {seed}", game.name()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(with = "GameCode")]
    pub game: GameId,
    /// The variants of a game share it, so only the first to end has a result.
    pub of: GameRef,
    /// A checksum of the moves, which tells that variant from the others.
    #[serde(with = "postcard::fixint::le")]
    pub course: u32,
    pub unrated: Option<Unrated>,
    pub assisted: bool,
    /// False if a resignation left the owner without a final score.
    pub is_scored: bool,
    /// The date, if this was a daily deal.
    pub daily: Option<String>,
    /// In seat order.
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatResult {
    pub who: Who,
    pub points: i32,
    /// From 1. Seats may share one.
    pub place: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Who {
    /// The journal's owner; or, where no seat had their name, anyone at their device.
    Me,
    Person,
    Baseline(Bot),
    /// With its rating at the time.
    Rung {
        number: u8,
        rating: u16,
    },
}

/// How a game is stored.
#[derive(Serialize, Deserialize)]
#[serde(remote = "GameId")]
pub(crate) enum GameCode {
    GlenMore,
    Moai,
}

impl Who {
    pub fn computer(bot: Bot, game: GameId) -> Self {
        let rated =
            |rung: Rung| Self::Rung { number: rung.number(), rating: game.rating_of(rung) as u16 };
        bot.rung().map_or(Self::Baseline(bot), rated)
    }
}

impl GameResult {
    /// The best of the owner's seats.
    pub fn own(&self) -> Option<SeatResult> {
        let own = self.seats.iter().filter(|seat| seat.who == Who::Me);
        own.min_by_key(|seat| (seat.place, std::cmp::Reverse(seat.points))).copied()
    }

    /// Whether the owner has a final score, and by the usual rules.
    pub fn has_comparable_score(&self) -> bool {
        self.is_scored && !matches!(self.unrated, Some(Unrated::OwnRules | Unrated::Challenge))
    }

    /// Whether some seat was not the owner's, so that the game could be lost.
    pub fn is_contested(&self) -> bool {
        self.seats.iter().any(|seat| seat.who != Who::Me)
    }
}
