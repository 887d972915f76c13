use cairn_bots::Playable;
use cairn_core::{Message, Random, Record, Seat};

use crate::Claim;
use crate::comparison::Comparison;
use crate::summary::Shortfall;
use crate::weighing::Effort;

/// Gives a seat's name.
pub type Names<'a> = &'a dyn Fn(Seat) -> String;

/// What study needs to know of a game, beyond how to play it.
pub trait Studied: Playable {
    const EFFORT: Effort;
    /// The loss in expected points at which a turn counts as half accurate.
    const HALF_ACCURATE: f32;
    /// How many outcomes of chance the real one is held against.
    const LUCK_SAMPLES: usize;

    /// The scoring that comes next, or the round.
    fn stage(&self) -> u8;

    fn stage_name(stage: u8) -> Message;

    /// What the table calls the turn that starts here, which is the game's `number`th.
    fn turn_label(&self, number: usize) -> Message;

    /// A turn of the seat that is next, in a few words that no other turn on offer shares.
    fn title(&self, moves: &[Self::Move], names: Names) -> Message;

    /// What differs between two turns of the seat whose view this is.
    fn compare(view: &Self::View, one: &[Self::Move], other: &[Self::Move]) -> Comparison;

    /// Where `loser` fell short of `winner` in a finished game.
    fn shortfalls(record: &Record<Self>, winner: Seat, loser: Seat) -> Vec<Shortfall>;

    fn guide() -> Vec<Claim>;

    /// A turn that exhaustive search recommends, where that is possible.
    fn solved_turn(&self) -> Option<Vec<Self::Move>> {
        None
    }

    /// The steps of a playout in each try of a turn from here.
    fn horizon(&self) -> u32 {
        1
    }

    /// Plays on from a seat's move to the next position that the net can judge.
    fn play_to_forecast(&mut self, random: &mut Random);
}
