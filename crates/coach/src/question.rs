//! What the page asks of its worker, and is told. Moves travel in their plain form.

use cairn_core::{Game, Record, Seat};
use cairn_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

use crate::{Studied, analysis, read_moves, written};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    game: String,
    record: String,
    task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Task {
    Analyse { viewer: Option<Seat>, rate: Vec<Vec<String>> },
    Review { start: usize },
    Check { solution: Vec<String>, attempt: Vec<String> },
}

impl Question {
    /// For the [`Analysis`](crate::Analysis) of the position after `record`, as `viewer` or else the mover sees it.
    pub fn analyse<G: Game>(
        record: &Record<G>,
        viewer: Option<Seat>,
        rate: &[Vec<G::Move>],
    ) -> Self {
        let rate = rate.iter().map(|moves| written(moves)).collect();
        Self::about(record, Task::Analyse { viewer, rate })
    }

    /// For the [`Verdict`](crate::Verdict) on the turn that begins after `start` moves.
    pub fn review<G: Game>(record: &Record<G>, start: usize) -> Self {
        Self::about(record, Task::Review { start })
    }

    /// For the [`Judgement`](crate::Judgement) of `moves`, which may be none, in the position after `record`.
    pub fn attempt<G: Game>(record: &Record<G>, solution: &[String], moves: &[G::Move]) -> Self {
        Self::about(record, Task::Check { solution: solution.to_vec(), attempt: written(moves) })
    }

    fn about<G: Game>(record: &Record<G>, task: Task) -> Self {
        Self { game: G::NAME.to_owned(), record: record.to_string(), task }
    }

    fn answer<G: Studied>(&self) -> Option<String> {
        let record: Record<G> = self.record.parse().ok()?;
        let answer = match &self.task {
            Task::Analyse { viewer, rate } => {
                let rate: Option<Vec<_>> = rate.iter().map(|turn| read_moves::<G>(turn)).collect();
                serde_json::to_string(&analysis::analyse(&record, *viewer, &rate?)?)
            }
            Task::Review { start } => serde_json::to_string(&analysis::review(&record, *start)?),
            Task::Check { solution, attempt } => {
                let (solution, attempt) = (read_moves::<G>(solution)?, read_moves::<G>(attempt)?);
                serde_json::to_string(&analysis::check(&record, &solution, &attempt)?)
            }
        };
        answer.ok()
    }
}

/// Answers a [`Question`], both in JSON. It never reads the clock, so every device answers alike.
pub fn answer(json: &str) -> Option<String> {
    let question: Question = serde_json::from_str(json).ok()?;
    with_game!(GameId::from_name(&question.game)?, G => question.answer::<G>())
}
