use cairn_core::{Game, Next, Record};

use crate::lesson::movers;
use crate::{LEARNER, Lesson, Task};

/// Where a learner stands. It is worked out from the record, so undo and redo need no care.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress<Move> {
    /// At a step, with these moves still to make in it.
    At {
        step: usize,
        moves: Vec<Move>,
    },
    /// At a step that cannot be played from this position: it has to be set up again.
    Astray {
        step: usize,
    },
    Finished,
}

impl<Move> Progress<Move> {
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::At { step, .. } | Self::Astray { step } => Some(step),
            Self::Finished => None,
        }
    }

    pub fn moves(&self) -> &[Move] {
        match self {
            Self::At { moves, .. } => moves,
            Self::Astray { .. } | Self::Finished => &[],
        }
    }
}

impl<G: Game> Lesson<G> {
    /// The first step not yet done in `record` by a learner who has read `read` steps.
    pub fn progress(&self, record: &Record<G>, read: usize) -> Progress<G::Move> {
        let moves = record.moves().iter().zip(movers(record));
        let played: Vec<G::Move> =
            moves.filter(|(_, mover)| *mover == Some(LEARNER)).map(|(&mv, _)| mv).collect();
        for (step, card) in self.steps.iter().enumerate() {
            let moves = self.missing(step, &played);
            match (card.task, moves.first()) {
                (Task::Read, _) if step >= read => return Progress::At { step, moves: Vec::new() },
                (Task::Read, _) | (Task::Play, None) => {}
                (Task::Play, Some(&first)) if is_blocked(record.position(), first) => {
                    return Progress::Astray { step };
                }
                (Task::Play, Some(_)) => return Progress::At { step, moves },
            }
        }
        Progress::Finished
    }
}

fn is_blocked<G: Game>(position: &G, mv: G::Move) -> bool {
    match position.next() {
        Next::Seat(LEARNER) => position.clone().play(mv).is_err(),
        Next::Seat(_) | Next::Chance => false,
        Next::Over => true,
    }
}
