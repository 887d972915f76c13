//! What self-play has learnt: a small net that expects final points, how sure a lead is, and a
//! linear policy that guesses which tile a good player takes.
//!
//! It uses only `+`, `*`, `/` and `sqrt`, in a fixed order, so it answers alike on every platform.

pub(super) mod features;
pub(super) mod inputs;
pub(super) mod policy;

use std::ops::Range;
use std::sync::LazyLock;

use cairn_core::{BySeat, Game, PlayerCount, Random, Seat};
use cairn_glen_more::GlenMore;

use self::features::{Holdings, Overview};
use self::inputs::Inputs;
use super::outlook::{draws_owed, scorings_left};
use super::playout::settle_chance;
use crate::Forecast;

pub(super) const HIDDEN: usize = 48;
/// A stage is the square root of the tiles left, so stages are shorter towards the end.
pub(super) const STAGES: usize = 10;
/// The net's output is in tens of points.
pub(super) const POINTS_PER_UNIT: f32 = 10.0;

// The parts of the weights.
pub(super) const FIRST_LAYER: Range<usize> = 0..features::COUNT * HIDDEN;
pub(super) const HEADS: Range<usize> = after(FIRST_LAYER, STAGES * HIDDEN);
pub(super) const SHARPNESS: Range<usize> = after(HEADS, PlayerCount::ALL.len() * STAGES);
pub(super) const POLICY: Range<usize> = after(SHARPNESS, policy::COUNT);
pub(super) const WEIGHTS: usize = POLICY.end;

/// A weight is stored as a little-endian `i16`, in these steps.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

const fn after(part: Range<usize>, length: usize) -> Range<usize> {
    part.end..part.end + length
}

pub(super) type Layer = [f32; HIDDEN];

pub(super) struct Net {
    pub(super) weights: Box<[f32; WEIGHTS]>,
}

pub(super) static SHIPPED: LazyLock<Net> = LazyLock::new(|| {
    let mut weights = Box::new([0.0; WEIGHTS]);
    let stored: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");
    for (weight, &bytes) in weights.iter_mut().zip(stored.as_chunks().0) {
        *weight = f32::from(i16::from_le_bytes(bytes)) * WEIGHT_UNIT;
    }
    Net { weights }
});

/// The two stages about a number of tiles left, each with its share.
#[inline]
pub(super) fn stages(tiles_left: u8) -> [(usize, f32); 2] {
    let root = f32::from(tiles_left).sqrt();
    let (stage, beyond) = (root as usize, root - f32::from(root as u8));
    [(stage, 1.0 - beyond), (stage + 1, beyond)]
}

/// The final points if nobody did anything more. The net learns what to add.
pub(super) fn banked(game: &GlenMore) -> BySeat<f32> {
    let (scoring, mut points) = (game.scoring_now(), BySeat::default());
    for seat in game.players().seats() {
        let scorings = scorings_left(game) * scoring.total(seat);
        points[seat] = f32::from(game.reckoning_now(seat).total() + i16::from(scorings));
    }
    points
}

/// Whether the draws that are owed end the game.
pub(super) fn is_decided(game: &GlenMore) -> bool {
    game.stacks().count() <= draws_owed(game)
}

/// A seat's holdings, and what they add to the hidden layer.
#[derive(Clone, Copy)]
struct SeatCache {
    holdings: Holdings,
    layer: Layer,
}

impl Net {
    /// Judges the position after a turn, before its draws.
    pub(super) fn forecast(&self, game: &GlenMore) -> Forecast {
        if is_decided(game) {
            let mut end = *game;
            settle_chance(&mut end, &mut Random::new(0));
            return Forecast::of_result(&end);
        }
        let points = self.points(game, |seat| self.summary(game, seat));
        Forecast::from_points(game.players(), points, self.spread(game))
    }

    /// The lead that makes a seat e times as likely to win.
    pub(super) fn spread(&self, game: &GlenMore) -> f32 {
        let shares = Self::sharpness_shares(game);
        let sharpness: f32 = shares.iter().map(|&(at, share)| self.weights[at] * share).sum();
        POINTS_PER_UNIT / sharpness.max(0.1)
    }

    /// Rates turns from `game`. The rivals' territories stay as they are, so it reads them once.
    pub(super) fn judge(&self, game: &GlenMore) -> impl Fn(&GlenMore) -> f32 {
        let before: Vec<_> = game.players().seats().map(|seat| self.summary(game, seat)).collect();
        move |after| {
            let summary = |seat: Seat| {
                if seat == after.mover() { self.summary(after, seat) } else { before[seat.index()] }
            };
            let points =
                if is_decided(after) { banked(after) } else { self.points(after, summary) };
            super::count::lead(after, |seat| points[seat])
        }
    }

    /// The weights that say how fast a lead turns into a win chance, each with its share.
    pub(super) fn sharpness_shares(game: &GlenMore) -> [(usize, f32); 2] {
        let row = SHARPNESS.start + (game.players().get() - 2) * STAGES;
        stages(game.stacks().count() - draws_owed(game)).map(|(stage, share)| (row + stage, share))
    }

    fn summary(&self, game: &GlenMore, seat: Seat) -> SeatCache {
        let (mut inputs, mut layer) = (Inputs::new(), [0.0; HIDDEN]);
        let holdings = Holdings::read(game, seat, &mut inputs);
        self.feed(inputs.active(), &mut layer);
        SeatCache { holdings, layer }
    }

    fn points(&self, game: &GlenMore, summary: impl Fn(Seat) -> SeatCache) -> BySeat<f32> {
        let (mut inputs, mut shared) = (Inputs::new(), [0.0; HIDDEN]);
        let overview = Overview::read(game, &mut inputs);
        self.feed(inputs.active(), &mut shared);
        let mut points = banked(game);
        for seat in game.players().seats() {
            let SeatCache { holdings, mut layer } = summary(seat);
            layer.iter_mut().zip(&shared).for_each(|(unit, shared)| *unit += shared);
            inputs.clear();
            overview.read_standing(game, seat, &holdings, &mut inputs);
            self.feed(inputs.active(), &mut layer);
            points[seat] +=
                POINTS_PER_UNIT * self.output(&layer, overview.tiles_at_next_turn(seat));
        }
        points
    }

    #[inline]
    pub(super) fn feed(&self, inputs: &[(u16, f32)], layer: &mut Layer) {
        let rows: &[Layer] = self.weights[FIRST_LAYER].as_chunks().0;
        let mut sums = *layer;
        for &(input, value) in inputs {
            let row = &rows[usize::from(input)];
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * value);
        }
        *layer = sums;
    }

    /// What each hidden unit is worth to a seat with so many tiles left.
    #[inline]
    pub(super) fn head(&self, tiles_left: u8) -> Layer {
        let heads: &[Layer] = self.weights[HEADS].as_chunks().0;
        let [(one, its_share), (other, the_rest)] = stages(tiles_left);
        let (one, other) = (&heads[one], &heads[other]);
        std::array::from_fn(|unit| one[unit] * its_share + other[unit] * the_rest)
    }

    #[inline]
    pub(super) fn output(&self, layer: &Layer, tiles_left: u8) -> f32 {
        // Four running sums, so that the additions can go side by side.
        let mut sums = [0.0; 4];
        let head = self.head(tiles_left);
        for (units, worths) in layer.as_chunks::<4>().0.iter().zip(head.as_chunks::<4>().0) {
            for lane in 0..4 {
                sums[lane] += if units[lane] > 0.0 { units[lane] } else { 0.0 } * worths[lane];
            }
        }
        sums.iter().sum()
    }
}
