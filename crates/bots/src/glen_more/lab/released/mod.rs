//! The `expert` of release 1.0, which later ones are measured against. It is frozen, and a test
//! pins its moves. Its net is here; its routine, planner, tree and race are the shared ones.

mod features;
mod inputs;

use std::ops::Range;
use std::sync::LazyLock;

use cairn_core::{BySeat, Game, PlayerCount, Seat};
use cairn_glen_more::GlenMore;

use self::features::{Holdings, Overview};
use self::inputs::Inputs;
use crate::glen_more::branch::{Adviser, play_picked};
use crate::glen_more::count::lead;
use crate::glen_more::net::policy::{self, Terms};
use crate::glen_more::net::{STAGES, is_decided, result, stages};
use crate::glen_more::outlook::{draws_owed, scorings_left};
use crate::glen_more::planner::candidates;
use crate::search::Method;
use crate::tree::Tree;
use crate::{Forecast, Level};

const HIDDEN: usize = 48;
/// The net's output is in tens of points.
const POINTS_PER_UNIT: f32 = 10.0;

// The parts of the weights.
const FIRST_LAYER: Range<usize> = 0..features::COUNT * HIDDEN;
const HEADS: Range<usize> = after(FIRST_LAYER, STAGES * HIDDEN);
const SHARPNESS: Range<usize> = after(HEADS, PlayerCount::ALL.len() * STAGES);
const POLICY: Range<usize> = after(SHARPNESS, policy::COUNT);
const WEIGHTS: usize = POLICY.end;

/// A weight is stored as a little-endian `i16`, in these steps.
const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

const fn after(part: Range<usize>, length: usize) -> Range<usize> {
    part.end..part.end + length
}

type Layer = [f32; HIDDEN];

struct Net {
    weights: Box<[f32; WEIGHTS]>,
}

static NET: LazyLock<Net> = LazyLock::new(|| {
    let mut weights = Box::new([0.0; WEIGHTS]);
    let stored: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");
    for (weight, &bytes) in weights.iter_mut().zip(stored.as_chunks().0) {
        *weight = f32::from(i16::from_le_bytes(bytes)) * WEIGHT_UNIT;
    }
    Net { weights }
});

pub(super) fn method(playouts: u32) -> Method<GlenMore> {
    Method {
        candidates: |game, count, _| candidates(game, count, &NET.judge(game)),
        lookahead: Some(|| {
            Box::new(Tree::new(|game, luck, pick| play_picked(&*NET, game, luck, pick)))
        }),
        forecast: |game| NET.forecast(game),
        ..Method::of(Level { candidates: 8, playouts, horizon: 0, error: 0.0 })
    }
}

/// The final points if nobody did anything more. The net learns what to add.
fn banked(game: &GlenMore) -> BySeat<f32> {
    let (scoring, mut points) = (game.scoring_now(), BySeat::default());
    for seat in game.players().seats() {
        let scorings = scorings_left(game) * scoring.total(seat);
        points[seat] = f32::from(game.reckoning_now(seat).total() + i16::from(scorings));
    }
    points
}

/// A seat's holdings, and what they add to the hidden layer.
#[derive(Clone, Copy)]
struct SeatCache {
    holdings: Holdings,
    layer: Layer,
}

impl Net {
    /// Judges the position after a turn, before its draws.
    fn forecast(&self, game: &GlenMore) -> Forecast {
        if is_decided(game) {
            return result(game);
        }
        let points = self.points(game, |seat| self.summary(game, seat));
        Forecast::from_points(game.players(), points, self.spread(game))
    }

    /// The lead that makes a seat e times as likely to win.
    fn spread(&self, game: &GlenMore) -> f32 {
        let shares = Self::sharpness_shares(game);
        let sharpness: f32 = shares.iter().map(|&(at, share)| self.weights[at] * share).sum();
        POINTS_PER_UNIT / sharpness.max(0.1)
    }

    /// The weights that say how fast a lead turns into a win chance, each with its share.
    fn sharpness_shares(game: &GlenMore) -> [(usize, f32); 2] {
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
    fn feed(&self, inputs: &[(u16, f32)], layer: &mut Layer) {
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
    fn head(&self, tiles_left: u8) -> Layer {
        let heads: &[Layer] = self.weights[HEADS].as_chunks().0;
        let [(one, its_share), (other, the_rest)] = stages(tiles_left);
        let (one, other) = (&heads[one], &heads[other]);
        std::array::from_fn(|unit| one[unit] * its_share + other[unit] * the_rest)
    }

    #[inline]
    fn output(&self, layer: &Layer, tiles_left: u8) -> f32 {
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

impl Adviser for Net {
    /// Rates turns from `game`. The rivals' territories stay as they are, so it reads them once.
    fn judge(&self, game: &GlenMore) -> impl Fn(&GlenMore) -> f32 {
        let before: Vec<_> = game.players().seats().map(|seat| self.summary(game, seat)).collect();
        move |after| {
            let summary = |seat: Seat| {
                if seat == after.mover() { self.summary(after, seat) } else { before[seat.index()] }
            };
            let points =
                if is_decided(after) { banked(after) } else { self.points(after, summary) };
            lead(after, |seat| points[seat])
        }
    }

    #[inline]
    fn appeal(&self, terms: &Terms) -> f32 {
        terms.iter().map(|&(term, factor)| self.weights[POLICY.start + term] * factor).sum()
    }
}
