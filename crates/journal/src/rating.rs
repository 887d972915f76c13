//! A belief about a person's strength, and how results against known strengths change it.
//!
//! The belief is a normal curve. Each result is weighed by Bayes' rule at points across that
//! curve, and the new curve has the mean and spread of what remains. Unlike one step along a
//! slope, this cannot overshoot after a surprise. `docs/ladder.md` has the method and its figures.

use std::cmp::Ordering;

/// So many rated games or puzzles come before a figure is shown.
pub const RATED_AFTER: usize = 8;
/// A run of losses leaves no deeper hole to climb from.
pub const LOWEST_RATING: i32 = 300;
/// How much a person's strength is taken to change with each game: a lot while they learn, and
/// less and less later.
const FIRST_DRIFT: f64 = 80.0;
const DRIFT_FADES_TO: f64 = 0.965;
/// On Elo's scale, 400 points make the odds ten to one.
const LOG_ODDS_A_POINT: f64 = std::f64::consts::LN_10 / 400.0;
/// The points lie this many deviations apart, and so many of them on either side of the mean.
const STEP: f64 = 0.5;
const STEPS_A_SIDE: usize = 10;
const POINTS: usize = 2 * STEPS_A_SIDE + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    /// The truth is within this of the value 19 times in 20.
    pub margin: i32,
}

pub(crate) struct Belief {
    mean: f64,
    deviation: f64,
    drift: f64,
    least_drift: f64,
    /// The normal curve's height at each point.
    heights: [f64; POINTS],
}

impl Belief {
    pub(crate) fn new(mean: f64, deviation: f64, least_drift: f64) -> Self {
        let heights = std::array::from_fn(|point| (-offset(point).powi(2) / 2.0).exp());
        Self { mean, deviation, drift: FIRST_DRIFT, least_drift, heights }
    }

    pub(crate) fn rating(&self) -> Rating {
        Rating {
            value: self.mean.round() as i32,
            margin: (self.deviation / 5.0).round() as i32 * 10,
        }
    }

    /// Takes one game or puzzle: each rival's rating, and how the person's place compares.
    pub(crate) fn learn(&mut self, results: &[(f64, Ordering)]) {
        let deviation = self.deviation.hypot(self.drift);
        self.drift = (self.drift * DRIFT_FADES_TO).max(self.least_drift);
        let mut likelihoods = [1.0; POINTS];
        let odds_a_step = (LOG_ODDS_A_POINT * STEP * deviation).exp();
        for &(rival, result) in results {
            let mut odds = (LOG_ODDS_A_POINT * (self.mean + offset(0) * deviation - rival)).exp();
            for likelihood in &mut likelihoods {
                *likelihood *= match result {
                    Ordering::Greater => odds,
                    Ordering::Equal => odds.sqrt(),
                    Ordering::Less => 1.0,
                } / (1.0 + odds);
                odds *= odds_a_step;
            }
        }
        if results.len() > 1 {
            // The results of one table share the person's luck, so each says less than a game does.
            let weight = 2.0 / (results.len() + 1) as f64;
            likelihoods = likelihoods.map(|likelihood: f64| likelihood.powf(weight));
        }
        let (mut total, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for (point, (likelihood, height)) in likelihoods.iter().zip(self.heights).enumerate() {
            let (weight, offset) = (likelihood * height, offset(point));
            (total, sum) = (total + weight, sum + weight * offset);
            squares += weight * offset * offset;
        }
        let shift = sum / total;
        self.mean = (self.mean + shift * deviation).max(LOWEST_RATING.into());
        self.deviation = deviation * (squares / total - shift * shift).sqrt();
    }
}

/// In deviations from the mean.
fn offset(point: usize) -> f64 {
    (point as f64 - STEPS_A_SIDE as f64) * STEP
}
