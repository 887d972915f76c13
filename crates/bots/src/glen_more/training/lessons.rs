//! What a turn of self-play teaches the three parts of the weights.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Game, MAX_SEATS, PlayerCount, Seat};
use cairn_glen_more::GlenMore;
use cairn_neural::{Input, Learner, Slopes};

use crate::Forecast;
use crate::forecast::shares;
use crate::glen_more::net::policy::{PolicyContext, Terms};
use crate::glen_more::net::table::{Counts, Pace};
use crate::glen_more::net::{Evaluator, Layer, POINTS_PER_UNIT, Shares, banked, describe, outputs};
use crate::glen_more::planner::Plan;
use crate::glen_more::playout::Openings;

/// Points by which a tile must be worse for the policy to want it e times less.
const POLICY_SOFTNESS: f32 = 0.7;

/// A position after a turn, and what came of it.
pub(super) struct Lesson {
    players: PlayerCount,
    seats: Vec<Described>,
    sharpness: Shares,
    /// The final points to expect.
    points: BySeat<f32>,
    wins: BySeat<f32>,
    tiles: Option<TileLesson>,
}

struct Described {
    inputs: Vec<Input>,
    banked: f32,
    outputs: Shares,
}

impl Lesson {
    pub(super) fn new(
        game: &GlenMore,
        points: BySeat<f32>,
        wins: BySeat<f32>,
        tiles: Option<TileLesson>,
    ) -> Self {
        let (players, pace, counts) = (game.players(), Pace::of(game), Counts::of(game));
        let seats = players.seats().map(|seat| Described {
            inputs: describe(game, &pace, &counts, seat).active().to_vec(),
            banked: banked(game, &counts, seat),
            outputs: outputs(game, pace.tiles_at(seat)),
        });
        let sharpness = Evaluator::sharpness_shares(game);
        Self { players, seats: seats.collect(), sharpness, points, wins, tiles }
    }

    pub(super) fn study(&self, learner: &mut Learner) {
        let (net, mut points) = (Evaluator(learner.net()), BySeat::<f32>::default());
        let mut layers = ArrayVec::<Layer, MAX_SEATS>::new();
        for (seat, described) in self.players.seats().zip(&self.seats) {
            layers.push(net.0.feed(&Layer::ZERO, &described.inputs));
            points[seat] = described.banked + net.to_come(&layers[seat.index()], described.outputs);
        }
        // Only differences between seats count.
        let miss = |seat| (self.points[seat] - points[seat]) / POINTS_PER_UNIT;
        let mean = self.players.seats().map(miss).sum::<f32>() / self.players.get() as f32;
        for ((seat, described), layer) in self.players.seats().zip(&self.seats).zip(&layers) {
            let mut slopes = Slopes::ZERO;
            for (row, share) in described.outputs {
                slopes.add(&learner.raise_output(row, layer, share * (miss(seat) - mean)), 1.0);
            }
            learner.raise_units(&described.inputs, &slopes);
        }
        self.study_sharpness(learner, points);
        self.tiles.iter().for_each(|tiles| tiles.study(learner));
    }

    /// Makes the real winner likelier.
    fn study_sharpness(&self, learner: &mut Learner, points: BySeat<f32>) {
        let spread = Evaluator(learner.net()).spread(self.sharpness);
        let chances = Forecast::from_points(self.players, points, spread).win_chances;
        let slope = |seat: Seat| (self.wins[seat] - chances[seat]) * points[seat] / POINTS_PER_UNIT;
        let slope: f32 = self.players.seats().map(slope).sum();
        self.sharpness.iter().for_each(|&(at, share)| learner.raise_weight(at, slope * share));
    }
}

/// The openings of a turn, each with the share of the policy's liking that the net would give it.
pub(super) struct TileLesson(Vec<(Terms, f32)>);

impl TileLesson {
    /// From the net's `plans`, the best first.
    pub(super) fn new(game: &GlenMore, plans: &[Plan]) -> Self {
        let openings = Openings::of(game);
        let context = PolicyContext::new(game, &openings);
        let best = |tile| plans.iter().find(|plan| plan.start.tile() == Some(tile));
        let ratings = openings.list.iter().map(|open| best(open.tile).map_or(0.0, |it| it.rating));
        let wanted = shares(ratings.map(|rating| rating / POLICY_SOFTNESS).collect());
        Self(openings.list.iter().map(|opening| context.terms(opening)).zip(wanted).collect())
    }

    fn study(&self, learner: &mut Learner) {
        let net = Evaluator(learner.net());
        let guessed = shares(self.0.iter().map(|(terms, _)| net.appeal(terms)).collect());
        for ((terms, wanted), guessed) in self.0.iter().zip(guessed) {
            for &(term, factor) in terms {
                learner.raise_weight(term, (wanted - guessed) * factor);
            }
        }
    }
}
