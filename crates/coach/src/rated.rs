//! What the coach says of turns. Moves are in their plain form.

use cairn_core::{Game, Message, Names, Seat, message};
use serde::{Deserialize, Serialize};

use crate::comparison::both;
use crate::{Contrast, Grade, Studied};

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
    /// See [`Self::sentence`].
    pub(crate) reason: Message,
    /// Beside a turn that the reader has seen, if anything shows a difference.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contrast: Option<Contrast>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sequel: Option<Sequel>,
}

/// What the search sees coming after the worse of two turns, where that is the point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    /// Who then profits.
    pub rival: Seat,
    /// One way in which it happens: the worse turn and all that follows, with moves of chance.
    pub line: Vec<String>,
}

impl Rated {
    /// Why the turn is good or bad.
    pub fn sentence(&self, names: Names) -> Message {
        match &self.sequel {
            Some(sequel) => self.reason.clone().with("name", names(sequel.rival)),
            None => self.reason.clone(),
        }
    }

    /// The sentence and the contrast, as running text.
    pub fn in_words(&self, names: Names) -> Message {
        self.contrast.iter().map(Contrast::in_words).fold(self.sentence(names), both)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Whether the attempt is as good as the solution.
    pub is_right: bool,
    /// Compared with the attempt, if there is one.
    pub solution: Rated,
    /// If it is wrong, its reason does not give the solution away.
    pub attempt: Option<Rated>,
}

/// All that a hint's card says about a turn from `position`.
pub fn card<G: Studied>(position: &G, turn: &Rated, names: Names) -> Message {
    let title = position.title(&read_moves::<G>(&turn.moves).unwrap_or_default(), names);
    let chance = message!("win-chance", percent = percent(turn.win_chance));
    message!("coach-card", chance = chance, title = title, reason = turn.in_words(names))
}

pub fn percent(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

pub fn read_moves<G: Game>(moves: &[String]) -> Option<Vec<G::Move>> {
    moves.iter().map(|mv| mv.parse().ok()).collect()
}

pub fn written<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(M::to_string).collect()
}
