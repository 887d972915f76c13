//! The `hard` and `expert` of release 1.0, which later ones are measured against. They are frozen,
//! and a test pins their moves. Their net is here; the first look at a situation, the options and
//! the race are the shared ones.

use std::sync::LazyLock;

use cairn_core::{Bot, Game};
use cairn_moai::{Moai, Move, Numbers};

use crate::moai::net::Head;
use crate::moai::player::{LOGIT_MARGIN_PER_CANDIDATE, imagine_bids, play_round_by, turns};
use crate::moai::policy::{Logits, Rater, expected_points};
use crate::moai::sheet::Sheet;
use crate::moai::situation::{Situation, rounds_to_come};
use crate::search::Method;
use crate::{Forecast, Level};

const WIDTH: usize = 32;
/// A head's rows: its output weights, its inputs about the situation, and those about one move.
const ROWS: usize = 128;
const FIRST_DETAIL: usize = 64;
const HEADS: usize = 12;

type Row = [f32; WIDTH];

pub(super) fn method(level: Bot) -> Method<Moai> {
    let level = match level {
        Bot::Expert => Level { candidates: 5, playouts: 400, horizon: 2, error: 0.0 },
        _ => Level { candidates: 3, playouts: 12, horizon: 1, error: 0.0 },
    };
    Method {
        candidates: |world, count, random| {
            let margin = LOGIT_MARGIN_PER_CANDIDATE * count as f32;
            turns(Net::of(world), world.position(), count, margin, |_| true, random)
        },
        imagine: |view, random| {
            let world = Moai::sample(view, random);
            imagine_bids(Net::of(&world), view, world, random)
        },
        play_on: |world, random| play_round_by(Net::of(world), world, random),
        forecast: |world| {
            let at_the_end = if world.players().get() == 2 { 1.5 } else { 2.9 };
            let spread = at_the_end + 0.65 * rounds_to_come(world.position().island());
            let points = expected_points(Net::of(world), world.position());
            Forecast::from_points(world.players(), points, spread)
        },
        ..Method::of(level)
    }
}

pub(super) struct Net {
    heads: Vec<[Row; ROWS]>,
}

impl Net {
    fn of(world: &Moai) -> &'static Self {
        static NETS: LazyLock<[Net; 2]> = LazyLock::new(|| {
            let standard = include_bytes!("../weights/standard.bin");
            [standard, include_bytes!("../weights/plain-and-tuned.bin")]
                .map(|bytes| Net::from_bytes(bytes).expect("the files are frozen"))
        });
        &NETS[usize::from(*world.position().island().rules.numbers != Numbers::STANDARD)]
    }

    /// Each weight is the upper half of an `f32`, little-endian.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut heads = vec![[[0.0; WIDTH]; ROWS]; HEADS];
        let weights = heads.as_flattened_mut().as_flattened_mut();
        for (weight, &[low, high]) in weights.iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes([0, 0, low, high]);
        }
        (bytes.len() == 2 * weights.len()).then_some(Self { heads })
    }

    #[inline]
    fn accumulate(&self, head: Head, mut hidden: Row, inputs: &Inputs) -> Row {
        let rows = &self.heads[head as usize];
        for &(row, value) in &inputs.entries[..inputs.count] {
            for (unit, weight) in hidden.iter_mut().zip(&rows[usize::from(row) % ROWS]) {
                *unit += weight * value;
            }
        }
        hidden
    }

    #[inline]
    fn output(&self, head: Head, hidden: &Row) -> f32 {
        // Four sums side by side, which the compiler may not make of one by itself.
        let mut sums = [0.0; 4];
        let weights = self.heads[head as usize][0].chunks_exact(4);
        for (units, weights) in hidden.chunks_exact(4).zip(weights) {
            for ((sum, &unit), weight) in sums.iter_mut().zip(units).zip(weights) {
                *sum += if unit > 0.0 { unit } else { 0.0 } * weight;
            }
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }
}

impl Rater for Net {
    fn rate(&self, head: Head, situation: &Situation, options: &[Move], logits: &mut Logits) {
        let mut inputs = Inputs::of(situation);
        let shared = self.accumulate(head, [0.0; WIDTH], &inputs);
        for &mv in options {
            (inputs.count, inputs.row) = (0, FIRST_DETAIL);
            situation.describe_move(mv, &mut inputs);
            logits.push(self.output(head, &self.accumulate(head, shared, &inputs)));
        }
    }

    fn points_to_come(&self, situation: &Situation) -> f32 {
        let mut inputs = Inputs::of(situation);
        inputs.row = FIRST_DETAIL;
        situation.describe_prospects(&mut inputs);
        let opinion = |head| self.output(head, &self.accumulate(head, [0.0; WIDTH], &inputs));
        10.0 * Head::JUDGES.into_iter().map(opinion).sum::<f32>()
    }
}

/// Those that are not zero.
struct Inputs {
    entries: [(u8, f32); ROWS],
    count: usize,
    row: usize,
}

impl Inputs {
    #[inline]
    fn of(situation: &Situation) -> Self {
        let mut inputs = Self { entries: [(0, 0.0); ROWS], count: 0, row: 1 };
        situation.describe(&mut inputs);
        inputs
    }
}

impl Sheet for Inputs {
    #[inline]
    fn add(&mut self, value: f32) {
        self.entries[self.count % ROWS] = (self.row as u8, value);
        self.count += usize::from(value != 0.0);
        self.row += 1;
    }

    #[inline]
    fn amount(&mut self, value: impl Into<f32>, typical: u8) {
        self.add(value.into() * (1.0 / f32::from(typical)));
    }

    #[inline]
    fn part(&mut self, before: usize, room: usize, write: impl FnOnce(&mut Self)) {
        let end = self.row + before + room;
        self.row += before;
        write(self);
        self.row = end;
    }
}
