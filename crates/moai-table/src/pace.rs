//! The pace of what happens by itself, in beats.

use cairn_moai::{Move, Phase, View};

/// How long to wait before a move that needs nobody at the device. A flight takes longer than most
/// of these, so that several pieces are on their way together.
pub fn pause_before(mv: Move, view: &View, is_mine: bool) -> f32 {
    match (mv, view.island().phase) {
        (_, Phase::OpeningDeal { .. }) => 0.0,
        // A clan's workers come home together.
        (_, Phase::Withdraw { given, .. }) if given != [0; 4] => 0.0,
        (Move::Deal(_), _) => 0.1,
        (Move::Bid(_) | Move::Pass | Move::End, _) => 0.2,
        (Move::Draw(_), _) => 0.3,
        (Move::Place(..) | Move::Withdraw(_), _) => 0.5,
        _ if is_mine => 0.8,
        _ => 1.0,
    }
}
