//! The head start that makes a game of two even. `docs/own-rules.md` has the measurements.
//!
//! It is in points, which add to a score and change little else. Each pair of rungs has its own
//! figure, since one leaning can suit another. For a person, a rating stands for so many points,
//! and a gap between two is their difference, less what a long lead loses to its own size.

use cairn_core::Rung;
use cairn_games::GameId;

/// What the lab has measured of one game. `cairn-lab GAME head-starts` prints it.
pub struct Handicaps {
    game: GameId,
    /// For each rung from the lowest, its head start against each one above it, up to `hard`.
    pairs: [&'static [u8]; 9],
    /// Ratings, each with its worth in points.
    worths: &'static [(i32, f32)],
    /// No gap is worth more: a player can score only so much.
    reach: f32,
}

const GLEN_MORE: Handicaps = Handicaps {
    game: GameId::GlenMore,
    pairs: [
        &[13, 26, 31, 42, 51, 57, 62, 71, 74],
        &[11, 19, 28, 36, 42, 49, 52, 62],
        &[12, 17, 26, 32, 42, 46, 51],
        &[10, 13, 22, 30, 34, 40],
        &[7, 13, 21, 24, 32],
        &[6, 14, 19, 22],
        &[5, 11, 16],
        &[6, 11],
        &[6],
    ],
    worths: &[
        (600, 0.0),
        (784, 14.8),
        (917, 24.8),
        (1038, 34.9),
        (1186, 43.6),
        (1287, 51.0),
        (1447, 57.9),
        (1559, 64.5),
        (1673, 69.7),
        (1774, 75.5),
    ],
    reach: 300.0,
};

const MOAI: Handicaps = Handicaps {
    game: GameId::Moai,
    pairs: [
        &[11, 27, 40, 48, 68, 74, 79, 86, 86],
        &[17, 27, 39, 47, 54, 65, 69, 75],
        &[11, 27, 35, 45, 55, 60, 66],
        &[14, 25, 34, 44, 52, 59],
        &[8, 21, 35, 43, 49],
        &[12, 25, 32, 42],
        &[16, 23, 31],
        &[8, 17],
        &[8],
    ],
    worths: &[
        (600, 0.0),
        (765, 18.8),
        (929, 33.3),
        (1091, 45.0),
        (1251, 58.2),
        (1388, 70.0),
        (1548, 80.7),
        (1681, 93.9),
        (1810, 102.6),
        (1937, 109.5),
    ],
    reach: 140.0,
};

impl Handicaps {
    pub fn of(game: GameId) -> &'static Self {
        match game {
            GameId::GlenMore => &GLEN_MORE,
            GameId::Moai => &MOAI,
        }
    }

    /// The points to give the `weaker` rung against the `stronger`. Above `hard`, ratings add the rest.
    pub fn between_rungs(&self, weaker: Rung, stronger: Rung) -> u8 {
        let measured = stronger.min(Rung::HARD).max(weaker);
        let steps = measured.index() - weaker.index();
        let points = steps.checked_sub(1).map_or(0, |place| self.pairs[weaker.index()][place]);
        let [from, to] = [measured, stronger].map(|rung| self.worth(self.game.rating_of(rung)));
        self.head_start_for(self.gap_for(points.into()) + to - from)
    }

    /// The points to give the `weaker` rating against the `stronger`.
    pub fn between_ratings(&self, weaker: i32, stronger: i32) -> u8 {
        self.head_start_for(self.worth(stronger) - self.worth(weaker))
    }

    fn head_start_for(&self, gap: f32) -> u8 {
        (gap / (1.0 + (gap / self.reach).powi(2)).sqrt()).round() as u8
    }

    /// The difference in worth between two players who are even with a head start of `points`.
    pub fn gap_for(&self, points: f32) -> f32 {
        points / (1.0 - (points / self.reach).powi(2)).sqrt()
    }

    /// On a line between the two nearest measurements. Beyond either end, at the slope of the four there.
    fn worth(&self, rating: i32) -> f32 {
        let (last, span) = (self.worths.len() - 1, 3.min(self.worths.len() - 1));
        let places = match self.worths.partition_point(|&(at, _)| at <= rating) {
            0 => [0, span],
            above if above > last => [last - span, last],
            above => [above - 1, above],
        };
        let [(low, least), (high, most)] = places.map(|place| self.worths[place]);
        least + (most - least) * (rating - low) as f32 / (high - low) as f32
    }
}
