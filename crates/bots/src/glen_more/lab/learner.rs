//! Gradient descent (Adam) on the three parts of the weights.

use cairn_core::{BySeat, Game, Random};
use cairn_glen_more::{GlenMore, Tile};

use crate::Forecast;
use crate::forecast::decay;
use crate::glen_more::net::features::{Holdings, Overview};
use crate::glen_more::net::inputs::Inputs;
use crate::glen_more::net::policy::PolicyContext;
use crate::glen_more::net::{
    FIRST_LAYER, HEADS, HIDDEN, Layer, Net, POINTS_PER_UNIT, POLICY, SHARPNESS, WEIGHT_UNIT,
    WEIGHTS, banked, stages,
};
use crate::glen_more::playout::Openings;

/// Pulls the net's weights towards zero, so that rare features stay tame.
const WEIGHT_DECAY: f32 = 0.01;
/// Points by which a tile must be worse for the policy to want it e times less.
const POLICY_SOFTNESS: f32 = 0.7;

/// A position after a turn, and what came of it.
pub(super) struct Example {
    pub(super) position: GlenMore,
    /// The final points to expect.
    pub(super) points: BySeat<f32>,
    pub(super) wins: BySeat<f32>,
}

pub(super) struct Learner {
    pub(super) net: Net,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    scale: Vec<f32>,
}

impl Learner {
    pub(super) fn new(random: &mut Random) -> Self {
        let mut weights = Box::new([0.0; WEIGHTS]);
        weights[FIRST_LAYER].fill_with(|| 0.2 * (random.fraction() - 0.5));
        for (place, weight) in weights[HEADS].iter_mut().enumerate() {
            *weight = if place % 2 == 0 { 0.1 } else { -0.1 };
        }
        weights[SHARPNESS].fill(1.5);
        let zeros = vec![0.0; WEIGHTS];
        let scale = vec![1.0; WEIGHTS];
        Self { net: Net { weights }, gradient: zeros.clone(), momentum: zeros, scale }
    }

    /// Returns the mean square of its errors, in points.
    pub(super) fn study(&mut self, example: &Example) -> f32 {
        let (game, players) = (&example.position, example.position.players());
        let mut shared = Inputs::new();
        let overview = Overview::read(game, &mut shared);
        let mut points = banked(game);
        let mut passes = Vec::new();
        for seat in players.seats() {
            let (mut own, mut standing) = (Inputs::new(), Inputs::new());
            let holdings = Holdings::read(game, seat, &mut own);
            overview.read_standing(game, seat, &holdings, &mut standing);
            let inputs = [shared.active(), own.active(), standing.active()].concat();
            let mut layer = [0.0; HIDDEN];
            self.net.feed(&inputs, &mut layer);
            points[seat] +=
                POINTS_PER_UNIT * self.net.output(&layer, overview.tiles_at_next_turn(seat));
            passes.push((seat, inputs, layer));
        }
        // Only differences between seats count.
        let error = |seat| points[seat] - example.points[seat];
        let mean = players.seats().map(error).sum::<f32>() / players.get() as f32;
        let mut squares = 0.0;
        for (seat, inputs, layer) in passes {
            let error = error(seat) - mean;
            self.backpropagate(
                &inputs,
                &layer,
                overview.tiles_at_next_turn(seat),
                error / POINTS_PER_UNIT,
            );
            squares += error * error;
        }
        self.study_sharpness(example, points);
        squares / players.get() as f32
    }

    fn backpropagate(&mut self, inputs: &[(u16, f32)], layer: &Layer, tiles_left: u8, error: f32) {
        let head = self.net.head(tiles_left);
        let heads: &mut [Layer] = self.gradient[HEADS].as_chunks_mut().0;
        for (stage, share) in stages(tiles_left) {
            let slopes = heads[stage].iter_mut().zip(layer);
            slopes.for_each(|(slope, unit)| *slope += error * share * unit.max(0.0));
        }
        let deltas: Layer =
            std::array::from_fn(|unit| if layer[unit] > 0.0 { error * head[unit] } else { 0.0 });
        let rows: &mut [Layer] = self.gradient[FIRST_LAYER].as_chunks_mut().0;
        for &(input, value) in inputs {
            let slopes = rows[usize::from(input)].iter_mut().zip(&deltas);
            slopes.for_each(|(slope, deltas)| *slope += deltas * value);
        }
    }

    /// Makes the real winner likelier.
    fn study_sharpness(&mut self, example: &Example, points: BySeat<f32>) {
        let (game, players) = (&example.position, example.position.players());
        let chances = Forecast::from_points(players, points, self.net.spread(game)).win_chances;
        let slope = |seat| (chances[seat] - example.wins[seat]) * points[seat] / POINTS_PER_UNIT;
        let slope: f32 = players.seats().map(slope).sum();
        for (weight, share) in Net::sharpness_shares(game) {
            self.gradient[weight] += slope * share;
        }
    }

    /// Teaches the policy to like tiles as the net does, from the net's best rating for each.
    pub(super) fn study_tiles(&mut self, game: &GlenMore, rating: impl Fn(Tile) -> f32) {
        let openings = Openings::of(game);
        let context = PolicyContext::new(game, &openings);
        let terms: Vec<_> = openings.list.iter().map(|opening| context.terms(opening)).collect();
        let guessed = shares(terms.iter().map(|terms| self.net.appeal(terms)));
        let wanted = shares(openings.list.iter().map(|open| rating(open.tile) / POLICY_SOFTNESS));
        for (place, terms) in terms.iter().enumerate() {
            for &(term, factor) in terms {
                self.gradient[POLICY.start + term] += (guessed[place] - wanted[place]) * factor;
            }
        }
    }

    /// Acts on all that it has studied since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        // The weights after the net's are few and large.
        let parts = [(0..HEADS.end, rate, WEIGHT_DECAY), (HEADS.end..WEIGHTS, 3.0 * rate, 0.0)];
        for (part, rate, decay) in parts {
            let weights = self.net.weights[part.clone()].iter_mut();
            let memory = self.momentum[part.clone()].iter_mut().zip(&mut self.scale[part.clone()]);
            for ((weight, slope), (momentum, scale)) in
                weights.zip(&mut self.gradient[part]).zip(memory)
            {
                // The tiny terms keep idle weights clear of subnormal numbers, which are slow.
                *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                *scale = 0.999 * *scale + 0.001 * *slope * *slope + 1e-10;
                *weight -= rate * (*momentum / scale.sqrt() + decay * *weight);
                *slope = 0.0;
            }
        }
    }

    /// The weights as they are stored.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let stored = |weight: &f32| ((weight / WEIGHT_UNIT).round() as i16).to_le_bytes();
        self.net.weights.iter().flat_map(stored).collect()
    }
}

/// Softmax.
fn shares(logarithms: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let most = logarithms.clone().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logarithms.map(|logarithm| decay(most - logarithm)).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}
