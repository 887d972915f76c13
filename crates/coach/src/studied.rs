use cairn_bots::Playable;
use cairn_core::{Message, Names, Random, Record, Rung, Seat};

use crate::comparison::Comparison;
use crate::sureness::Sureness;
use crate::{Claim, Lesson};

/// A fixed amount of work.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub candidates: usize,
    /// How often each is tried in the first heat.
    pub rounds: usize,
}

impl Effort {
    #[must_use]
    pub const fn times(self, factor: usize) -> Self {
        Self { rounds: self.rounds * factor, ..self }
    }
}

/// A source of points in which the loser fell short.
pub struct Shortfall {
    pub(crate) points: i32,
    /// A sentence, still without the `winner`, the `loser` and the `points`.
    pub(crate) words: Message,
}

/// A rival who is likely to take what a turn has passed over.
pub struct Foresight<M> {
    pub(crate) rival: Seat,
    pub(crate) prize: Message,
    pub(crate) line: Vec<M>,
}

/// What the coach needs to know of a game, beyond how to play it.
pub trait Studied: Playable {
    const EFFORT: Effort;
    const LESSONS: &[Lesson<Self>];
    /// The loss in expected points at which a turn counts as half accurate.
    const HALF_ACCURATE: f32;
    /// Whether a playout near the end has so little luck that it ends alike every time. Real players
    /// slip, so a narrow win there is [doubted](crate::sureness::allowing_for_slips).
    const ENDS_ALIKE: bool = false;
    /// How many outcomes of chance the real one is held against.
    const LUCK_SAMPLES: usize;

    /// The scoring that comes next, or the round.
    fn stage(&self) -> u8;

    fn stage_name(stage: u8) -> Message;

    /// What the table calls the turn that starts here, which is the game's `number`th.
    fn turn_label(&self, number: usize) -> Message;

    /// A turn of the seat that is next, in a few words that no other turn on offer shares.
    fn title(&self, moves: &[Self::Move], names: Names) -> Message;

    /// What speaks for `turn`, in numbers that the mover can see.
    fn reason(&self, turn: &[Self::Move]) -> Message;

    /// How `turn` ends the game, if it does.
    fn ending(&self, _turn: &[Self::Move]) -> Option<Message> {
        None
    }

    /// Whether two turns are too alike for a hint to show both.
    fn alike(one: &[Self::Move], other: &[Self::Move]) -> bool {
        one == other
    }

    /// At a table of players like `rung`, as the lab's `calibrate` finds it.
    fn sureness(rung: Rung) -> Sureness;

    /// What differs between two turns of the seat whose view this is.
    fn compare(view: &Self::View, one: &[Self::Move], other: &[Self::Move]) -> Comparison;

    /// What is likely to follow the `worse` of two turns, and cannot follow the `better`.
    fn foresee(
        &self,
        _worse: &[Self::Move],
        _better: &[Self::Move],
    ) -> Option<Foresight<Self::Move>> {
        None
    }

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
