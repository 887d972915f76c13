//! What the page and its worker say to each other, as JSON. Both always come from one build, so
//! this is no stored format. Moves travel in their plain form.

use cairn_core::{Bot, Message};
use serde::{Deserialize, Serialize};

/// The worker's first message, sent once it listens.
pub const READY: &str = "ready";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub game: String,
    /// A record in its plain form, without its seed.
    pub record: String,
    /// For the computer's own randomness.
    pub random: u32,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Think(Bot),
    Hint,
    /// Judges the turn that the record's next seat played.
    Review(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The best first. Thinking gives one, with only its moves.
    pub turns: Vec<Turn>,
    /// In a review: each seat's win chance before the turn.
    pub chances: Vec<f32>,
    /// In a review: the mover's win chance after the turn played.
    pub played_chance: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub moves: Vec<String>,
    pub win_chance: f32,
    pub reason: Option<Message>,
}

/// One worker's answer to [`Task::Think`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Proposal {
    pub moves: Vec<String>,
    /// Its lead over the runner-up.
    pub margin: f32,
}

/// Of several workers' turns for one position, the one whose margins add up to most.
#[doc(hidden)]
pub fn elect(proposals: &[Proposal]) -> &[String] {
    let support = |proposal: &Proposal| -> f32 {
        proposals.iter().filter(|other| other.moves == proposal.moves).map(|it| it.margin).sum()
    };
    let best = proposals.iter().max_by(|one, other| support(one).total_cmp(&support(other)));
    best.map_or(&[], |best| &best.moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_small_margins_for_one_turn_outweigh_a_larger_one() {
        let proposal = |mv: &str, margin| Proposal { moves: vec![mv.to_owned()], margin };
        let proposals = [proposal("a", 0.02), proposal("b", 0.03), proposal("a", 0.02)];
        assert_eq!(elect(&proposals), ["a"]);
        assert_eq!(elect(&proposals[..2]), ["b"]);
        assert!(elect(&[]).is_empty());
    }
}
