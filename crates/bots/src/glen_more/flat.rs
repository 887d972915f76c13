//! The frozen baseline of plain Monte Carlo: `greedy`'s 16 best turns, playouts to the end of the
//! game shared evenly among them, and the best mean wins.

use cairn_core::{Game, Random};
use cairn_glen_more::{GlenMore, Move, Phase};

use super::count::Heuristic;
use super::playout::{Openings, settle_chance};
use super::routine::{self, Usual};
use crate::limit::Budget;
use crate::{Forecast, Limit};

const PLAYOUTS: u32 = 1600;
/// Beside 1 for a win, so that it keeps trying when all playouts end alike.
const POINT_WORTH: f32 = 0.002;

pub(super) fn flat(game: &GlenMore, limit: Limit, random: &mut Random) -> Vec<Move> {
    let budget = Budget::start(limit, PLAYOUTS);
    let plans = Heuristic::GREEDY.short_list(game);
    let mut totals = vec![0.0; plans.len()];
    let mut playouts = 0;
    while plans.len() > 1 && budget.spent(playouts) < 1.0 {
        for (plan, total) in plans.iter().zip(&mut totals) {
            let result = play_out(plan.after(game), random);
            *total += result.worth(game.players(), game.mover(), POINT_WORTH);
            playouts += 1;
        }
    }
    let best = plans.iter().zip(totals).rev().max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(plan, _)| plan.moves(game)).unwrap_or_default()
}

/// Everyone takes a tile at random, and makes the usual use of it.
fn play_out(mut game: GlenMore, random: &mut Random) -> Forecast {
    loop {
        settle_chance(&mut game, random);
        if game.phase() == Phase::Over {
            return Forecast::of_result(&game);
        }
        let openings = Openings::of(&game).list;
        let start = openings[random.below(openings.len())].start;
        routine::play(&mut game, start, &mut Usual::default());
    }
}
