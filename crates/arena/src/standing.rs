use std::fmt;
use std::ops::Add;
use std::time::Duration;

use cairn_core::Game;

use crate::Played;

/// How one contender did in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub wins: Share,
    pub mean_points: f64,
    /// By [its own clock](crate::Seated::time).
    pub ms_per_turn: f64,
}

/// A share of some games, and the bounds of its 95% interval. Displays as `71.0% (64.4-76.8)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// Wilson's score interval, which stays honest near 0 and 1 and for few games.
    pub fn of(wins: f64, games: u32) -> Self {
        const Z: f64 = 1.959_964;
        if games == 0 {
            return Self { mean: 0.0, low: 0.0, high: 1.0 };
        }
        let games = f64::from(games);
        let mean = wins / games;
        let pull = Z * Z / games;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (mean * (1.0 - mean) + pull / 4.0)).sqrt() / (1.0 + pull);
        Self {
            mean,
            low: (centre - reach).clamp(0.0, mean),
            high: (centre + reach).clamp(mean, 1.0),
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, low, high] = [self.mean, self.low, self.high].map(|share| share * 100.0);
        f.pad(&format!("{mean:.1}% ({low:.1}-{high:.1})"))
    }
}

/// Two to five winners can all split a win into whole parts, so sums are exact in any order.
const PARTS_OF_A_WIN: f64 = 60.0;

/// A contender's totals over some games.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    parts_won: u64,
    points: i64,
    turns: u64,
    time: Duration,
}

impl Outcome {
    pub(crate) fn of_each_contender<G: Game>(played: &Played<G>) -> Vec<Self> {
        let mut outcomes = vec![Self::default(); played.seated.len()];
        for (seat, &place) in played.end().players().seats().zip(&played.seated) {
            outcomes[place] = Self {
                parts_won: (played.win_share(seat) * PARTS_OF_A_WIN).round() as u64,
                points: played.end().points(seat).into(),
                turns: played.effort[seat].turns.into(),
                time: played.effort[seat].time,
            };
        }
        outcomes
    }

    pub(crate) fn standing(self, games: u32) -> Standing {
        Standing {
            wins: Share::of(self.parts_won as f64 / PARTS_OF_A_WIN, games),
            mean_points: self.points as f64 / f64::from(games.max(1)),
            ms_per_turn: self.time.as_secs_f64() * 1000.0 / self.turns.max(1) as f64,
        }
    }
}

impl Add for Outcome {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            parts_won: self.parts_won + other.parts_won,
            points: self.points + other.points,
            turns: self.turns + other.turns,
            time: self.time + other.time,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(Share::of(142.0, 200).to_string(), "71.0% (64.4-76.8)");
        assert_eq!(Share::of(10.0, 10).to_string(), "100.0% (72.2-100.0)");
        assert_eq!(Share::of(0.0, 10).to_string(), "0.0% (0.0-27.8)");
    }

    #[test]
    fn no_games_say_nothing() {
        assert_eq!(Share::of(0.0, 0), Share { mean: 0.0, low: 0.0, high: 1.0 });
    }
}
