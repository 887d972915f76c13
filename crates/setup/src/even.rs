//! The head start that makes a game of two even. `docs/own-rules.md` has the measurements.
//!
//! It is in points, which add to a score and change little else. So a rating stands for so many
//! points, and a gap between two is their difference, less what a long lead loses to its own size.

use cairn_games::GameId;

/// What the lab has measured of one game.
pub struct Handicaps {
    /// Ratings, each with its worth in points. `cairn-lab GAME head-starts` prints them.
    worths: &'static [(i32, f32)],
    /// No gap is worth more: a player can score only so much.
    reach: f32,
}

const GLEN_MORE: Handicaps = Handicaps {
    worths: &[
        (600, 0.0),
        (784, 14.3),
        (917, 25.8),
        (1038, 34.5),
        (1186, 43.9),
        (1287, 50.4),
        (1447, 58.4),
        (1559, 64.4),
        (1673, 69.0),
        (1774, 75.3),
    ],
    reach: 300.0,
};
const MOAI: Handicaps = Handicaps {
    worths: &[
        (600, 0.0),
        (765, 22.8),
        (929, 35.6),
        (1091, 48.3),
        (1251, 60.6),
        (1388, 69.8),
        (1548, 84.0),
        (1681, 98.2),
        (1810, 109.2),
        (1937, 115.6),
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

    /// The points to give the `weaker` rating against the `stronger`.
    pub fn even_head_start(&self, weaker: i32, stronger: i32) -> u8 {
        let gap = self.worth(stronger) - self.worth(weaker);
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
