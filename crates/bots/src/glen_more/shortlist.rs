//! The turns that the net puts before a search: planned more widely than inside a tree, and exact
//! where they end the game.

use cairn_glen_more::{GlenMore, Move};

use super::last_turn::{best_ending, is_last_turn};
use super::net::Evaluator;
use super::planner::{Plan, distinct, rank, varied};
use super::routine::starts;

/// Ten times what the hardest of some hundred last turns took.
const SOLVER_NODES: u32 = 300_000;
/// So many turns may take one tile, while there are others to take.
const PER_TILE: usize = 3;
/// Of the best turns, so many also enter with the best other way to finish them.
const VARIED: usize = 2;
/// A turn that the net rates this many points below its best is not worth a search.
const HOPELESS: f32 = 5.0;
/// Inside a search, the net rates so many of the [likeliest](Evaluator::likeliest) tiles.
pub(super) const LIKELY_TILES: usize = 4;

/// From one to `count` turns, the best first.
pub(super) fn candidates(game: &GlenMore, count: usize) -> Vec<Vec<Move>> {
    let (ending, is_best) = ending(game);
    let mut turns = turns(game, count, f32::INFINITY);
    if let Some(ending) = ending {
        let result = after(game, &ending);
        turns.retain(|turn| after(game, turn) != result);
        turns.insert(if is_best { 0 } else { turns.len().min(count.saturating_sub(1)) }, ending);
        turns.truncate(count.max(1));
    }
    turns
}

/// Those that may be the best, so that a clear decision takes no time.
pub(super) fn contenders(game: &GlenMore, count: usize) -> Vec<Vec<Move>> {
    match ending(game) {
        (Some(ending), true) => vec![ending],
        (ending, _) => turns(game, count, HOPELESS).into_iter().chain(ending).collect(),
    }
}

/// The best turn that ends the game, and whether no other turn can be better.
fn ending(game: &GlenMore) -> (Option<Vec<Move>>, bool) {
    let Some(ending) = best_ending(game, SOLVER_NODES) else { return (None, false) };
    (Some(ending.moves), ending.finish.wins_alone() || ending.is_proven && is_last_turn(game))
}

fn turns(game: &GlenMore, count: usize, margin: f32) -> Vec<Vec<Move>> {
    let judge = Evaluator::in_use().judge(game);
    let usual = |start| Plan::usual(game, start, &judge);
    let mut usual: Vec<Plan> = starts(game).into_iter().map(usual).collect();
    rank(&mut usual);
    // Polishing reorders them, so it polishes more than it keeps.
    let mut plans = varied(usual, count + count / 2, PER_TILE + 1);
    plans.iter_mut().for_each(|plan| *plan = plan.polished_widely(game, &judge));
    rank(&mut plans);

    // A second pass finds what needed two changes, and shows the other ways.
    let ways = if plans.len() == 1 { count } else { 2 };
    for plan in plans.drain(..VARIED.min(plans.len())).collect::<Vec<_>>() {
        let mut trials = vec![plan];
        plan.polished(game, &judge, &mut |trial| trials.push(trial));
        plans.extend(distinct(game, trials, ways));
    }
    rank(&mut plans);
    let floor = plans[0].rating - margin;
    plans.retain(|plan| plan.rating >= floor);
    let mut plans = varied(plans, count, PER_TILE);
    rank(&mut plans);
    plans.iter().map(|plan| plan.moves(game)).collect()
}

fn after(game: &GlenMore, turn: &[Move]) -> GlenMore {
    let mut after = *game;
    turn.iter().for_each(|&mv| crate::Playable::apply(&mut after, mv));
    after
}
