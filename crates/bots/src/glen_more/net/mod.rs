//! What self-play has learnt: a net that expects final points, how sure a lead is, and a linear
//! policy that guesses which tile a good player takes.
//!
//! The net rates each seat by the same weights. What it is told comes in four parts, from the one
//! that changes least in the course of a turn to the one that changes most.

mod holdings;
mod judge;
pub(super) mod policy;
pub(super) mod table;

use std::sync::LazyLock;

use cairn_core::{BySeat, Game, PlayerCount, Random, Seat};
use cairn_glen_more::GlenMore;
use cairn_neural::{Inputs, Net};

use self::holdings::Holdings;
use self::judge::TurnJudge;
use self::table::{Counts, Pace};
use super::outlook::{draws_owed, scorings_left};
use super::playout::settle_chance;
use crate::Forecast;

pub(super) const BLOCKS: usize = 2;
pub(super) const WIDTH: usize = Net::<BLOCKS>::WIDTH;
/// A stage is the square root of the tiles left, so stages are shorter towards the end.
pub(super) const STAGES: usize = 10;
pub(super) const POINTS_PER_UNIT: f32 = 4.0;

// The first row of each part of the weights. Before them is an output for each stage.
const STACKS: usize = STAGES;
const HOLDINGS: usize = STACKS + table::STACK_ROWS;
const PACE: usize = HOLDINGS + holdings::ROWS;
const STANDING: usize = PACE + table::PACE_ROWS;
pub(super) const SHARPNESS: usize = STANDING + table::STANDING_ROWS;
pub(super) const POLICY: usize = SHARPNESS + (PlayerCount::ALL.len() * STAGES).div_ceil(WIDTH);
pub(super) const ROWS: usize = POLICY + policy::COUNT.div_ceil(WIDTH);

pub(super) type Layer = cairn_neural::Layer<BLOCKS>;

#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub(super) &'a Net<BLOCKS>);

pub(super) static SHIPPED: LazyLock<Evaluator> = LazyLock::new(|| {
    static NET: LazyLock<Net<BLOCKS>> =
        LazyLock::new(|| crate::training::net_in_use(ROWS, include_bytes!("weights.bin")));
    Evaluator(&NET)
});

/// The two stages about a number of tiles left, each with its share.
#[inline]
pub(super) fn stages(tiles_left: u8) -> [(usize, f32); 2] {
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

/// Whether the draws that are owed end the game.
pub(super) fn is_decided(game: &GlenMore) -> bool {
    game.stacks().count() <= draws_owed(game)
}

/// The result of a game that [is decided](is_decided).
pub(super) fn result(game: &GlenMore) -> Forecast {
    let mut end = *game;
    settle_chance(&mut end, &mut Random::new(0));
    Forecast::of_result(&end)
}

/// All that the net is told about `seat`.
#[inline]
pub(super) fn describe(game: &GlenMore, pace: &Pace, counts: &Counts, seat: Seat) -> Inputs {
    let mut inputs = Inputs::starting_at(STACKS);
    table::describe_stacks(game, &mut inputs);
    let holdings = Holdings::describe(game, seat, &mut inputs);
    pace.describe(game, seat, &mut inputs);
    pace.describe_standing(game, seat, counts, &holdings, &mut inputs);
    debug_assert_eq!(inputs.next_row(), SHARPNESS);
    inputs
}

impl<'a> Evaluator<'a> {
    /// Judges the position after a turn, before its draws.
    pub(super) fn forecast(self, game: &GlenMore) -> Forecast {
        if is_decided(game) {
            return result(game);
        }
        let (pace, counts, mut points) = (Pace::of(game), Counts::of(game), BySeat::default());
        for seat in game.players().seats() {
            let layer = self.0.feed(&Layer::ZERO, describe(game, &pace, &counts, seat).active());
            points[seat] = banked(game, &counts, seat) + self.to_come(&layer, pace.tiles_at(seat));
        }
        Forecast::from_points(game.players(), points, self.spread(Self::sharpness_shares(game)))
    }

    /// Rates turns from `game` by the mover's lead over the mean of its rivals.
    pub(super) fn judge(self, game: &GlenMore) -> impl Fn(&GlenMore) -> f32 + use<'a> {
        let judge = std::cell::RefCell::new(TurnJudge::new(self, game));
        move |after| judge.borrow_mut().lead(after)
    }

    /// The lead that makes a seat e times as likely to win.
    pub(super) fn spread(self, shares: [(usize, f32); 2]) -> f32 {
        let sharpness: f32 = shares.iter().map(|&(at, share)| self.0.weight(at) * share).sum();
        POINTS_PER_UNIT / sharpness.max(0.05)
    }

    /// The weights that say how fast a lead turns into a win chance, each with its share.
    pub(super) fn sharpness_shares(game: &GlenMore) -> [(usize, f32); 2] {
        let first = SHARPNESS * WIDTH + (game.players().get() - 2) * STAGES;
        let tiles_left = game.stacks().count() - draws_owed(game);
        stages(tiles_left).map(|(stage, share)| (first + stage, share))
    }

    /// The points still to come for a seat that has so many tiles left at its next turn.
    #[inline]
    pub(super) fn to_come(self, layer: &Layer, tiles_left: u8) -> f32 {
        let [one, other] =
            stages(tiles_left).map(|(stage, share)| share * self.0.output(stage, layer));
        POINTS_PER_UNIT * (one + other)
    }
}
