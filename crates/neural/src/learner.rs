//! Gradient ascent by Adam. It keeps exact weights, but asks the rounded net what it answers, so
//! training makes up for the rounding.

use std::array::from_fn;

use crate::inputs::ONE;
use cairn_kernels::BLOCK;

use crate::net::{UNIT_PARTS, WEIGHT_PARTS};
use crate::{Input, Layer, Net};

/// How much of its running means of a gradient, and of its square, Adam keeps at a step.
const KEPT: [f32; 2] = [0.9, 0.998];
/// The mean gradient of a weight of which nothing has been asked for long.
const IDLE: f32 = 1e-15;

/// How much each hidden unit is asked to rise.
#[derive(Clone, Copy)]
pub struct Slopes<const BLOCKS: usize>([[f32; BLOCK]; BLOCKS]);

impl<const BLOCKS: usize> Slopes<BLOCKS> {
    pub const ZERO: Self = Self([[0.0; BLOCK]; BLOCKS]);

    #[inline]
    pub fn add(&mut self, other: &Self, factor: f32) {
        add(&mut self.0, &other.0, factor);
    }
}

#[inline]
fn add(sums: &mut [[f32; BLOCK]], terms: &[[f32; BLOCK]], factor: f32) {
    let pairs = sums.as_flattened_mut().iter_mut().zip(terms.as_flattened());
    pairs.for_each(|(sum, term)| *sum += term * factor);
}

pub struct Learner {
    net: Net,
    gradient: Vec<[f32; BLOCK]>,
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    /// Starts from the `weight` at each index below `count`.
    pub fn new(count: usize, weight: impl FnMut(usize) -> f32) -> Self {
        // Large squares make the first steps small.
        Self::of([(0..count).map(weight).collect(), vec![0.0; count], vec![1.0; count]])
    }

    fn of([weights, means, squares]: [Vec<f32>; 3]) -> Self {
        let net = Net::from_fn(weights.len(), |index| rounded(weights[index]));
        Self { gradient: vec![[0.0; BLOCK]; net.blocks.len()], net, weights, means, squares }
    }

    #[inline]
    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Asks that the output of `row` for `layer` rise by `delta`. Returns what that asks of the units.
    #[inline]
    pub fn raise_output<const N: usize>(
        &mut self,
        row: usize,
        layer: &Layer<N>,
        delta: f32,
    ) -> Slopes<N> {
        let mut slopes = Slopes::ZERO;
        for block in 0..N {
            let (units, weights) = (layer.0[block].0, self.net.blocks[row * N + block].0);
            let gradient = &mut self.gradient[row * N + block];
            for lane in 0..BLOCK {
                let passed = weights[lane] * i16::from(units[lane] > 0);
                gradient[lane] += f32::from(units[lane].max(0)) * (delta / UNIT_PARTS);
                slopes.0[block][lane] = f32::from(passed) * (delta / WEIGHT_PARTS);
            }
        }
        slopes
    }

    /// Passes what is asked of the units on to the weights of `inputs`.
    #[inline]
    pub fn raise_units<const N: usize>(&mut self, inputs: &[Input], slopes: &Slopes<N>) {
        for input in inputs {
            let row = &mut self.gradient[usize::from(input.row) * N..][..N];
            add(row, &slopes.0, f32::from(input.eighths) / f32::from(ONE));
        }
    }

    /// Asks that one [weight](Net::weight) rise.
    #[inline]
    pub fn raise_weight(&mut self, index: usize, delta: f32) {
        self.gradient.as_flattened_mut()[index] += delta;
    }

    /// Acts on all that was asked since the last step, at the `rate` for each index of a weight.
    /// `decay` pulls the weights towards zero, so that rare inputs stay tame. It spares those of which
    /// nothing is asked, such as a net for other numbers of players.
    pub fn step(&mut self, rate: impl Fn(usize) -> f32, decay: f32) {
        let [weights, means, squares] = [&mut self.weights, &mut self.means, &mut self.squares]
            .map(|numbers| numbers.as_chunks_mut::<BLOCK>().0);
        for (block, (asked, used)) in self.gradient.iter_mut().zip(&mut self.net.blocks).enumerate()
        {
            let (weight, mean, square) =
                (&mut weights[block], &mut means[block], &mut squares[block]);
            let rate = rate(block * BLOCK);
            for at in 0..BLOCK {
                let slope = std::mem::take(&mut asked[at]);
                // The tiny terms keep idle weights clear of subnormal numbers, which are slow.
                mean[at] = KEPT[0] * mean[at] + (1.0 - KEPT[0]) * slope + 1e-20;
                square[at] = KEPT[1] * square[at] + (1.0 - KEPT[1]) * slope * slope + 1e-9;
                let decay = if mean[at].abs() > IDLE { decay } else { 0.0 };
                weight[at] += rate * (mean[at] / square[at].sqrt() - decay * weight[at]);
                used.0[at] = rounded(weight[at]);
            }
        }
    }

    /// All that it needs to go on after a step exactly as it would have.
    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = [&self.weights, &self.means, &self.squares].into_iter().flatten();
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    /// Reads a [checkpoint](Self::checkpoint), unless it is not of a net of `count` weights.
    pub fn from_checkpoint(count: usize, bytes: &[u8]) -> Option<Self> {
        let size = 4 * count;
        let part = |part: usize| {
            let numbers = bytes[part * size..][..size].as_chunks().0;
            numbers.iter().map(|&number| f32::from_le_bytes(number)).collect()
        };
        (bytes.len() == 3 * size).then(|| Self::of(from_fn(part)))
    }
}

#[inline]
fn rounded(weight: f32) -> i16 {
    // Adding this leaves the nearest whole number in the low bits, and unlike a cast it vectorises.
    const SHIFT: f32 = 1.5 * (1 << 23) as f32;
    (weight * WEIGHT_PARTS + SHIFT).to_bits() as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_of_which_nothing_is_asked_stay_as_they_are() {
        let mut learner = Learner::new(BLOCK, |_| 1.0);
        for _ in 0..1000 {
            learner.raise_weight(0, 1e-6);
            learner.step(|_| 0.01, 0.1);
        }
        assert!(learner.net().weight(0) < 0.5);
        assert_eq!(learner.net().weight(1), 1.0);
    }
}
