//! How strong each rung is in each game.

use cairn_core::{Message, Rung};

use crate::GameId;

/// As the lab measures them, and as `docs/ladder.md` gives them.
const GLEN_MORE_RATINGS: [u16; 12] =
    [600, 784, 917, 1038, 1186, 1287, 1447, 1559, 1673, 1774, 1856, 1941];
const MOAI_RATINGS: [u16; 12] =
    [600, 765, 929, 1091, 1251, 1388, 1548, 1681, 1810, 1937, 2103, 2164];

impl GameId {
    pub fn rating_of(self, rung: Rung) -> i32 {
        let ratings = match self {
            Self::GlenMore => GLEN_MORE_RATINGS,
            Self::Moai => MOAI_RATINGS,
        };
        ratings[rung.index()].into()
    }

    /// The rung that gives someone of `rating` the most even game.
    pub fn even_rung(self, rating: i32) -> Rung {
        let gap = |rung: &Rung| self.rating_of(*rung).abs_diff(rating);
        Rung::all().min_by_key(gap).unwrap_or(Rung::LOWEST)
    }

    /// A line on how `rung` plays this game.
    pub fn description_of(self, rung: Rung) -> Message {
        Message::new(format!("ladder-{}-{}", self.name(), rung.number()))
    }
}
