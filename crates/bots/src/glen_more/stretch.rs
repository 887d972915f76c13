//! The coach's playouts: a stretch of the game in which the net plans every turn afresh. Unlike a
//! tree, they do not change as they are repeated, so their spread tells how sure their mean is.

use cairn_core::Random;
use cairn_glen_more::{GlenMore, Phase};

use super::luck::Luck;
use super::net::Evaluator;
use super::outlook::draws_owed;
use super::planner::Plan;
use super::shortlist::LIKELY_TILES;

/// A stretch ends once so many tiles have left the stacks or are owed, so that all turns are judged
/// at the same point of the game.
const TILES: u8 = 9;

pub(super) fn play(game: &mut GlenMore, random: &mut Random) {
    let (mut luck, mut turns) = (Luck::new(random), 0);
    let tiles_at_end = game.stacks().count().saturating_sub(TILES);
    while turns == 0 || game.stacks().count().saturating_sub(draws_owed(game)) > tiles_at_end {
        luck.settle(game);
        if game.phase() == Phase::Over {
            break;
        }
        let judge = Evaluator::in_use().judge(game);
        let starts = Evaluator::in_use().likeliest(game).into_iter().take(LIKELY_TILES);
        let plans = starts.map(|start| Plan::on_best_cell(game, start, &judge));
        let best = plans.max_by(|one, other| one.rating.total_cmp(&other.rating));
        best.expect("a seat has a turn").polished(game, &judge, &mut |_| {}).play(game);
        turns += 1;
    }
}
