//! How a game's net learns by playing itself. `cairn-lab GAME train` runs a course.

use cairn_core::{PlayerCount, Random};
use cairn_neural::Learner;

/// How one game's net learns.
pub trait Course {
    /// The weight at `index`, before any training.
    const FIRST_WEIGHT: fn(index: usize, &mut Random) -> f32;

    /// Plays the generation's games and learns from them. Returns the sum of their mean points.
    fn teach(learner: &mut Learner, generation: Generation) -> f32;
}

pub struct Generation<'a> {
    pub games: u32,
    /// Of its games, in turn.
    pub players: &'a [PlayerCount],
    pub rate: f32,
    pub random: Random,
}
