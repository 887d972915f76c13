//! How a game's net learns by playing itself. `cairn-lab GAME train` runs a course.

use std::sync::OnceLock;

use cairn_core::Random;
use cairn_neural::{Learner, Net};

/// Weights to play with in place of the shipped ones. Set them before anyone thinks.
pub static WEIGHTS_ON_TRIAL: OnceLock<Vec<u8>> = OnceLock::new();

pub(crate) fn net_in_use<const BLOCKS: usize>(rows: usize, shipped: &[u8]) -> Net<BLOCKS> {
    let bytes = WEIGHTS_ON_TRIAL.get().map_or(shipped, Vec::as_slice);
    Net::from_bytes(rows, bytes).expect("the weights fit the inputs")
}

/// How one game's net learns.
pub trait Course<const BLOCKS: usize> {
    const ROWS: usize;

    fn first_weight(row: usize, unit: usize, random: &mut Random) -> f32;

    /// Plays the generation's games and learns from them. Returns the sum of their mean points.
    fn teach(&self, learner: &mut Learner<BLOCKS>, generation: Generation) -> f32;
}

pub struct Generation {
    pub games: u32,
    /// The share of the run that lies before it.
    pub done: f32,
    pub rate: f32,
    pub random: Random,
}
