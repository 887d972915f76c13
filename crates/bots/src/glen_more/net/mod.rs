//! What self-play has learnt: a net that expects final points, how sure a lead is, and a linear
//! policy that guesses which tile a good player takes.
//!
//! There is one net and one policy for two players, and one of each for more. A net rates each seat by
//! the same weights. What it is told comes in four parts, from the one that changes least in the course
//! of a turn to the one that changes most.

mod holdings;
mod judge;
pub(super) mod policy;
pub(super) mod table;

use cairn_core::{BySeat, Game, PlayerCount, Random, Seat};
use cairn_glen_more::GlenMore;
use cairn_neural::{BLOCK, Inputs, Net};

use self::holdings::Holdings;
use self::judge::TurnJudge;
use self::table::{Counts, Pace};
use super::outlook::{draws_owed, nobody_moves_again, scorings_left};
use super::playout::settle_chance;
use crate::Forecast;
use crate::weights::{Weights, shipped};

const BLOCKS: usize = 2;
const WIDTH: usize = BLOCKS * BLOCK;
/// A stage is the square root of the tiles left, so stages are shorter towards the end.
const STAGES: usize = 10;
pub(super) const POINTS_PER_UNIT: f32 = 4.0;

// The first row of each part of a net. Before them is an output for each stage.
const STACKS: usize = STAGES;
const HOLDINGS: usize = STACKS + table::STACK_ROWS;
const PACE: usize = HOLDINGS + holdings::ROWS;
const STANDING: usize = PACE + table::PACE_ROWS;
const ROWS: usize = STANDING + table::STANDING_ROWS;
// After the rows of both nets come single weights.
const SHARPNESS: usize = 2 * ROWS * WIDTH;
pub(super) const POLICY: usize =
    SHARPNESS + (PlayerCount::ALL.len() * STAGES).next_multiple_of(BLOCK);

pub(super) static WEIGHTS: Weights = shipped!("glen-more", POLICY + 2 * policy::COUNT);

pub(super) type Layer = cairn_neural::Layer<BLOCKS>;

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub(super) &'a Net);

/// The weight at `index` of an untrained net.
pub(super) fn first_weight(index: usize, random: &mut Random) -> f32 {
    match index {
        POLICY.. => 0.0,
        SHARPNESS.. => 0.6,
        _ if index / WIDTH % ROWS < STAGES => [0.15, -0.15][index % 2],
        _ => 0.1 * (random.fraction() - 0.5),
    }
}

/// Of the net for so many players.
#[inline]
fn first_row(game: &GlenMore) -> usize {
    if game.players().get() == 2 { 0 } else { ROWS }
}

/// Two rows of outputs, or two single weights, each with its share.
pub(super) type Shares = [(usize, f32); 2];

/// For a seat that has so many tiles left at its next turn.
#[inline]
pub(super) fn outputs(game: &GlenMore, tiles_left: u8) -> Shares {
    stages(tiles_left).map(|(stage, share)| (first_row(game) + stage, share))
}

/// The two stages about a number of tiles left, each with its share.
#[inline]
fn stages(tiles_left: u8) -> Shares {
    let root = f32::from(tiles_left).sqrt();
    let (stage, beyond) = (root as usize, root - f32::from(root as u8));
    [(stage, 1.0 - beyond), (stage + 1, beyond)]
}

/// The final points of `seat` if nobody did anything more. The net learns what to add.
#[inline]
pub(super) fn banked(game: &GlenMore, counts: &Counts, seat: Seat) -> f32 {
    let scorings = scorings_left(game) * counts.scoring(seat);
    f32::from(game.reckoning_now(seat).total() + i16::from(scorings))
}

/// The result of a game in which [nobody moves again](nobody_moves_again).
pub(super) fn result(game: &GlenMore) -> Forecast {
    let mut end = *game;
    settle_chance(&mut end, &mut Random::new(0));
    Forecast::of_result(&end)
}

/// All that the net is told about `seat`.
#[inline]
pub(super) fn describe(game: &GlenMore, pace: &Pace, counts: &Counts, seat: Seat) -> Inputs {
    let mut inputs = Inputs::starting_at(first_row(game) + STACKS);
    table::describe_stacks(game, &mut inputs);
    let holdings = Holdings::describe(game, seat, &mut inputs);
    pace.describe(game, seat, &mut inputs);
    pace.describe_standing(game, seat, counts, &holdings, &mut inputs);
    debug_assert_eq!(inputs.next_row(), first_row(game) + ROWS);
    inputs
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub(super) fn in_use() -> Self {
        Self(WEIGHTS.in_use())
    }

    /// Judges the position after a turn, before its draws.
    pub(super) fn forecast(self, game: &GlenMore) -> Forecast {
        if nobody_moves_again(game) {
            return result(game);
        }
        let (pace, counts, mut points) = (Pace::of(game), Counts::of(game), BySeat::default());
        for seat in game.players().seats() {
            let layer = self.0.feed(&Layer::ZERO, describe(game, &pace, &counts, seat).active());
            points[seat] = banked(game, &counts, seat)
                + self.to_come(&layer, outputs(game, pace.tiles_at(seat)));
        }
        Forecast::from_points(game.players(), points, self.spread(Self::sharpness_shares(game)))
    }

    /// Rates turns from `game` by the mover's lead over the mean of its rivals.
    pub(super) fn judge(self, game: &GlenMore) -> impl Fn(&GlenMore) -> f32 + use<'a> {
        let judge = std::cell::RefCell::new(TurnJudge::new(self, game));
        move |after| judge.borrow_mut().lead(after)
    }

    /// The lead that makes a seat e times as likely to win.
    pub(super) fn spread(self, shares: Shares) -> f32 {
        let sharpness: f32 = shares.iter().map(|&(at, share)| self.0.weight(at) * share).sum();
        POINTS_PER_UNIT / sharpness.max(0.05)
    }

    /// The weights that say how fast a lead turns into a win chance, each with its share.
    pub(super) fn sharpness_shares(game: &GlenMore) -> Shares {
        let first = SHARPNESS + (game.players().get() - 2) * STAGES;
        let tiles_left = game.stacks().count() - draws_owed(game);
        stages(tiles_left).map(|(stage, share)| (first + stage, share))
    }

    /// The points still to come for a seat.
    #[inline]
    pub(super) fn to_come(self, layer: &Layer, outputs: Shares) -> f32 {
        let [one, other] = outputs.map(|(row, share)| share * self.0.output(row, layer));
        POINTS_PER_UNIT * (one + other)
    }
}
