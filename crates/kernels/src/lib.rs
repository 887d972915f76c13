//! The loops that inference spends its time in. They wrap, so that every platform gets the same
//! sums in any order.
//!
//! In wasm each has a twin with SIMD, which the worker blanks out where the browser has none. LLVM
//! uses SIMD throughout a module in which one function does. So `no_builtins` keeps this crate out
//! of link-time optimisation, and all in it but the twins is `#[inline]`, and compiled elsewhere.
//! The rest of `cairn-neural` cannot live here: LLVM will not inline from a `no_builtins` crate.

#![cfg_attr(target_arch = "wasm32", no_builtins)]
#![no_std]

#[cfg(target_arch = "wasm32")]
mod simd;

#[cfg(target_arch = "wasm32")]
pub use simd::use_simd;

/// Hidden units come in blocks of so many, which fit the registers of the narrowest SIMD.
pub const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Block(pub [i16; BLOCK]);

/// An input that is not zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub row: u16,
    pub eighths: i16,
}

/// Writes `from` plus the inputs' rows of `weights` to `to`. A row is as long as these two.
#[inline]
pub fn feed(weights: &[Block], inputs: &[Input], from: &[Block], to: &mut [Block]) {
    #[cfg(target_arch = "wasm32")]
    if simd::is_in_use() {
        return simd::feed(weights, inputs, from, to);
    }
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
#[inline]
pub fn weigh(units: &[Block], weights: &[Block]) -> i32 {
    #[cfg(target_arch = "wasm32")]
    if simd::is_in_use() {
        return simd::weigh(units, weights);
    }
    let mut sum = 0_i32;
    for (units, weights) in units.iter().zip(weights) {
        for (&unit, &weight) in units.0.iter().zip(&weights.0) {
            sum = sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
    }
    sum
}
