//! How the page asks its workers for a computer's turn, as JSON. Both always come from one build,
//! so this is no stored format. Moves travel in their plain form.

use cairn_core::Bot;
use serde::{Deserialize, Serialize};

/// The worker's first message, sent once it listens.
pub const READY: &str = "ready";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub game: String,
    /// A record in its plain form, without its seed.
    pub record: String,
    /// For the computer's own randomness. Without it, it [answers alike](crate::turn_alike).
    pub random: Option<u32>,
    pub bot: Bot,
}

/// One worker's answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub moves: Vec<String>,
    /// Its lead over the runner-up.
    pub margin: f32,
}

/// Of several workers' turns for one position, the one whose margins add up to most.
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
