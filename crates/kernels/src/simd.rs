//! The twins. They must not panic, since outside link-time optimisation they can call nothing.

use core::arch::wasm32::*;
use core::sync::atomic::{AtomicBool, Ordering};

use bytemuck::cast;

use crate::{BLOCK, Block, Input};

type Vectors = [v128; BLOCK / 8];

static IS_IN_USE: AtomicBool = AtomicBool::new(false);

#[inline]
pub fn use_simd(is_there: bool) {
    IS_IN_USE.store(is_there, Ordering::Relaxed);
}

#[inline]
pub(crate) fn is_in_use() -> bool {
    IS_IN_USE.load(Ordering::Relaxed)
}

#[inline(never)]
#[target_feature(enable = "simd128")]
pub(crate) fn feed(weights: &[Block], inputs: &[Input], from: &[Block], to: &mut [Block]) {
    for (place, (start, end)) in from.iter().zip(to).enumerate() {
        let mut sums: Vectors = cast(start.0);
        for input in inputs {
            let Some(row) = weights.get(usize::from(input.row) * from.len() + place) else {
                unreachable()
            };
            let (row, factor): (Vectors, _) = (cast(row.0), i16x8_splat(input.eighths));
            for (sum, weight) in sums.iter_mut().zip(&row) {
                *sum = i16x8_add(*sum, i16x8_mul(*weight, factor));
            }
        }
        end.0 = cast(sums);
    }
}

#[inline(never)]
#[target_feature(enable = "simd128")]
pub(crate) fn weigh(units: &[Block], weights: &[Block]) -> i32 {
    let (zero, mut sums) = (i16x8_splat(0), i32x4_splat(0));
    for (units, weights) in units.iter().zip(weights) {
        let (units, weights): (Vectors, Vectors) = (cast(units.0), cast(weights.0));
        for (unit, weight) in units.iter().zip(&weights) {
            sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_max(*unit, zero), *weight));
        }
    }
    cast::<v128, [i32; 4]>(sums).iter().fold(0, |sum, lane| sum.wrapping_add(*lane))
}
