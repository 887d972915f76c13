//! What the page asks a worker about a deal, as JSON. Both come from one build, so this is no
//! stored format.

use cairn_bots::{Playable, play_alike, turn_alike};
use cairn_core::{Game, Name, Record, Rung};
use cairn_games::{GameId, with_game};
use cairn_journal::{Date, Deal};
use serde::{Deserialize, Serialize};

/// So that a slow device answers in good time, even about `expert`.
const TURNS_AT_ONCE: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    game: String,
    task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Task {
    Par(Date),
    /// A record, and how many of its moves have been checked.
    Audit(String, usize),
}

/// Whether the rivals of a game moved as they do here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audit {
    Agrees,
    Differs,
    /// So many moves are sound, and the question [goes on](Question::after).
    SoFar(usize),
}

impl Question {
    /// The answer is a number of points, and tells nothing else of the deal.
    pub fn par(game: GameId, date: Date) -> Self {
        Self { game: game.name().to_owned(), task: Task::Par(date) }
    }

    /// The answer is an [`Audit`].
    pub(crate) fn audit<G: Game>(record: &Record<G>) -> Self {
        Self { game: G::NAME.to_owned(), task: Task::Audit(record.to_string(), 0) }
    }

    #[must_use]
    pub fn after(mut self, sound: usize) -> Self {
        if let Task::Audit(_, checked) = &mut self.task {
            *checked = sound;
        }
        self
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a question is plain data")
    }
}

/// The worker's side. The game's weights must be loaded.
pub fn answer(json: &str) -> Option<String> {
    let Question { game, task } = serde_json::from_str(json).ok()?;
    with_game!(GameId::from_name(&game)?, G => match task {
        Task::Par(date) => Some(par::<G>(date)?.to_string()),
        Task::Audit(record, checked) => {
            serde_json::to_string(&audit::<G>(&record.parse().ok()?, checked)).ok()
        }
    })
}

fn par<G: Playable>(date: Date) -> Option<i32> {
    let deal = Deal::daily(GameId::of::<G>(), date);
    let mut record = Record::<G>::new(deal.header(&Name::default())).ok()?;
    record.set_player(deal.seat, Rung::HARD.player("", &[]));
    play_alike(&mut record);
    Some(record.position().points(deal.seat))
}

/// What follows a resignation decides no score.
fn audit<G: Playable>(record: &Record<G>, checked: usize) -> Audit {
    let end = record.resignations().first().map_or(record.moves().len(), |made| made.after);
    let (mut line, mut turns) = (record.truncated(checked), 0);
    while let Some(rest @ [next, ..]) = record.moves().get(line.moves().len()..end) {
        let turn = match line.position().next().seat().and_then(|seat| line.bot_of(seat)) {
            Some(_) if turns == TURNS_AT_ONCE => return Audit::SoFar(line.moves().len()),
            Some(bot) => {
                turns += 1;
                turn_alike(&line, bot)
            }
            None => vec![*next],
        };
        let is_made = |(&own, &made)| own == made && line.play(made).is_ok();
        if turn.is_empty() || !turn.iter().zip(rest).all(is_made) {
            return Audit::Differs;
        }
    }
    Audit::Agrees
}
