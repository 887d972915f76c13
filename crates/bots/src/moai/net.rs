//! Small networks with one hidden layer and sparse inputs, one for each kind of decision and three
//! that add up to the judge of positions. Only adding and multiplying, so every platform agrees.

use std::sync::LazyLock;

use cairn_moai::{Numbers, Position};

pub(super) const WIDTH: usize = 32;
/// A head's rows: its output weights, its inputs about the situation, and those about one move.
pub(super) const ROWS: usize = 128;
const FIRST_DETAIL: usize = 64;

/// One value for each hidden unit.
pub(super) type Row = [f32; WIDTH];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Head {
    Bid,
    /// The Birdman's ties.
    BreakTie,
    Choose,
    Place,
    Swap,
    Carve,
    Lose,
    Withdraw,
    Grow,
    FirstJudge,
    SecondJudge,
    ThirdJudge,
}

impl Head {
    pub(super) const JUDGES: [Self; 3] = [Self::FirstJudge, Self::SecondJudge, Self::ThirdJudge];
    const COUNT: usize = Self::ThirdJudge as usize + 1;
}

/// The inputs that are not zero. An input is known by its place in the order of writing, so any
/// change to what is written calls for training anew.
pub(super) struct Inputs {
    entries: [(u8, f32); ROWS],
    count: usize,
    row: usize,
}

impl Default for Inputs {
    fn default() -> Self {
        Self { entries: [(0, 0.0); ROWS], count: 0, row: 1 }
    }
}

impl Inputs {
    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        self.entries[..self.count].iter().map(|&(row, value)| (usize::from(row) % ROWS, value))
    }

    pub(super) fn clear(&mut self) {
        (self.count, self.row) = (0, 1);
    }

    pub(super) fn begin_details(&mut self) {
        debug_assert!(self.row <= FIRST_DETAIL || self.count == 0);
        self.row = FIRST_DETAIL;
    }

    #[inline]
    pub(super) fn add(&mut self, value: f32) {
        debug_assert!(self.row < ROWS);
        self.entries[self.count % ROWS] = (self.row as u8, value);
        self.count += usize::from(value != 0.0);
        self.row += 1;
    }

    /// `value` in units of `typical`, since inputs near 1 train best.
    #[inline]
    pub(super) fn amount(&mut self, value: impl Into<f32>, typical: u8) {
        self.add(value.into() * (1.0 / f32::from(typical)));
    }

    #[inline]
    pub(super) fn flag(&mut self, holds: bool) {
        self.add(f32::from(u8::from(holds)));
    }

    /// One input for each of `count` cases. The last stands for all later ones too.
    #[inline]
    pub(super) fn case(&mut self, case: usize, count: usize) {
        self.part(case.min(count - 1), count - case.min(count - 1), |inputs| inputs.add(1.0));
    }

    /// Passes over `before` inputs, then gives `write` the next `room`.
    #[inline]
    pub(super) fn part(&mut self, before: usize, room: usize, write: impl FnOnce(&mut Self)) {
        let end = self.row + before + room;
        self.row += before;
        write(self);
        debug_assert!(self.row <= end);
        self.row = end;
    }
}

#[derive(Clone)]
pub(super) struct Net {
    pub(super) heads: Vec<[Row; ROWS]>,
}

impl Net {
    /// The weights that `moai-lab train` wrote for the numbers of `position`. The net is not told
    /// what the cards to come are like, so it plays best the sets that it was trained on.
    pub(super) fn shipped(position: &Position) -> &'static Self {
        static STANDARD: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("weights/standard.bin")));
        static OTHERS: LazyLock<Net> =
            LazyLock::new(|| Net::from_bytes(include_bytes!("weights/plain-and-tuned.bin")));
        if *position.island().rules.numbers == Numbers::STANDARD { &STANDARD } else { &OTHERS }
    }

    /// Each weight is the upper half of an `f32`, little-endian. Missing ones are zero.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut net = Self { heads: vec![[[0.0; WIDTH]; ROWS]; Head::COUNT] };
        for (weight, pair) in net.weights_mut().iter_mut().zip(bytes.chunks_exact(2)) {
            *weight = f32::from_le_bytes([0, 0, pair[0], pair[1]]);
        }
        net
    }

    pub(super) fn weights_mut(&mut self) -> &mut [f32] {
        self.heads.as_flattened_mut().as_flattened_mut()
    }

    /// `hidden` with what `inputs` add to it.
    #[inline]
    pub(super) fn accumulate(&self, head: Head, mut hidden: Row, inputs: &Inputs) -> Row {
        let rows = &self.heads[head as usize];
        for (row, value) in inputs.entries() {
            for (unit, weight) in hidden.iter_mut().zip(&rows[row]) {
                *unit += weight * value;
            }
        }
        hidden
    }

    #[inline]
    pub(super) fn output(&self, head: Head, hidden: &Row) -> f32 {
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
