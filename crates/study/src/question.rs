//! What the page asks of its worker, and is told. Moves travel in their plain form.

use cairn_bots::Clock;
use cairn_core::{Game, Message, Record, Seat, message};
use cairn_games::{GameId, with_game};
use serde::{Deserialize, Serialize};

use crate::{Grade, Names, Studied, analysis};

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
    /// For the [`Analysis`] of the position after `record`, as `viewer` or else the mover sees it.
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

    /// [`Self::review`], for a caller that keeps the record's text.
    pub fn review_text(game: &str, record: &str, start: usize) -> Self {
        Self { game: game.to_owned(), record: record.to_owned(), task: Task::Review { start } }
    }

    /// For the [`Judgement`] of `moves`, which may be none, in the position after `record`.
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
pub fn answer(json: &str, _clock: Clock) -> Option<String> {
    let question: Question = serde_json::from_str(json).ok()?;
    with_game!(GameId::from_name(&question.game)?, G => question.answer::<G>())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Each seat's chance to win, from 0 to 1.
    pub chances: Vec<f32>,
    /// Up to three turns, the best first.
    pub best: Vec<Rated>,
    /// The turns that were asked about. One that was only begun comes back finished.
    pub rated: Vec<Rated>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub moves: Vec<String>,
    /// The mover's, after these moves.
    pub win_chance: f32,
    /// The mover's expected final points ahead of the strongest rival.
    pub lead: f32,
    pub grade: Grade,
    pub reason: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Whether the attempt is as good as the solution.
    pub is_right: bool,
    pub solution: Rated,
    /// Its reason does not give the solution away.
    pub attempt: Option<Rated>,
}

/// All that a hint's card says about a turn from `position`.
pub fn card<G: Studied>(position: &G, turn: &Rated, names: Names) -> Message {
    let title = position.title(&read_moves::<G>(&turn.moves).unwrap_or_default(), names);
    let chance = message!("win-chance", percent = percent(turn.win_chance));
    message!("coach-card", chance = chance, title = title, reason = turn.reason.clone())
}

pub fn percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

pub fn read_moves<G: Game>(moves: &[String]) -> Option<Vec<G::Move>> {
    moves.iter().map(|mv| mv.parse().ok()).collect()
}

pub(crate) fn written<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(M::to_string).collect()
}
