//! How a game's net learns by playing itself. `cairn-lab GAME train` runs a course.

use cairn_core::Random;
use cairn_neural::Learner;

/// How one game's net learns.
pub trait Course {
    /// The weight at `index`, before any training.
    fn first_weight(index: usize, random: &mut Random) -> f32;

    /// Plays the generation's games and learns from them. Returns the sum of their mean points.
    fn teach(&self, learner: &mut Learner, generation: Generation) -> f32;
}

pub struct Generation {
    pub games: u32,
    pub rate: f32,
    pub random: Random,
}
