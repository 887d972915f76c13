//! The neural net that both games' players use: sparse inputs, one hidden layer of rectified
//! units, and any number of outputs. It counts in integers, so it answers alike on every platform,
//! with or without SIMD.
//!
//! ```
//! use cairn_neural::{BLOCK, Inputs, Layer, Learner};
//!
//! // Row 0 is an output's, and rows 1 and 2 are those of two inputs.
//! let mut learner = Learner::new(3 * BLOCK, |_index| 0.1);
//! let mut inputs = Inputs::starting_at(1);
//! inputs.one_of(1, 0, 1);
//! let answer = |learner: &Learner| {
//!     let layer = learner.net().feed(&Layer::<1>::ZERO, inputs.active());
//!     (layer, learner.net().output(0, &layer))
//! };
//! for _ in 0..500 {
//!     let (layer, output) = answer(&learner);
//!     let slopes = learner.raise_output(0, &layer, 3.0 - output);
//!     learner.raise_units(inputs.active(), &slopes);
//!     learner.step(|_index| 0.002, 0.0);
//! }
//! assert!((answer(&learner).1 - 3.0).abs() < 0.1);
//! ```

mod inputs;
mod learner;
mod net;

pub use cairn_kernels::{BLOCK, Input};
pub use inputs::Inputs;
pub use learner::{Learner, Slopes};
pub use net::{Layer, Net};
