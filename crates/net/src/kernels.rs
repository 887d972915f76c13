//! The loops that inference spends its time in. They are plain, so that the compiler vectorises
//! them, and they wrap, so that every platform gets the same sums in any order.

use crate::Input;

/// Hidden units come in blocks of so many, which fit the registers of the narrowest SIMD.
pub(crate) const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Block(pub(crate) [i16; BLOCK]);

/// Writes `from` plus the inputs' rows of `weights` to `to`. A row is as long as these two.
#[inline(never)]
pub(crate) fn feed(weights: &[Block], inputs: &[Input], from: &[Block], to: &mut [Block]) {
    for (place, (start, end)) in from.iter().zip(to).enumerate() {
        let mut sums = start.0;
        for input in inputs {
            let row = &weights[usize::from(input.row) * from.len() + place].0;
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(weight.wrapping_mul(input.eighths));
            }
        }
        end.0 = sums;
    }
}

/// The sum of the rectified `units`, each times its weight.
#[inline(never)]
pub(crate) fn weigh(units: &[Block], weights: &[Block]) -> i32 {
    let mut sum = 0_i32;
    for (units, weights) in units.iter().zip(weights) {
        for (&unit, &weight) in units.0.iter().zip(&weights.0) {
            sum = sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
    }
    sum
}
