//! The turns of playouts, and of the plain tree that any game may have. A branch is a tile. The net
//! plans its turn in full the first time, and the plan is kept in the branch's memo. Quick turns
//! would be cheaper, but each loses a little, and search would learn to skip its own turns.

use arrayvec::ArrayVec;
use cairn_core::Random;
use cairn_glen_more::{Cell, Chain, GlenMore, Phase, Tile};

use super::net::SHIPPED;
use super::net::policy::{PolicyContext, Terms};
use super::planner::Plan;
use super::playout::{Openings, settle_chance};
use super::routine::{self, Start, Usual};
use crate::{Branch, Memo, Pick};

/// A net, as far as branches need it.
pub(super) trait Adviser {
    /// Rates turns from `game` by the mover's lead over the mean of its rivals.
    fn judge(&self, game: &GlenMore) -> impl Fn(&GlenMore) -> f32;

    /// The logarithm of the odds that an opening is the best, but for a constant.
    fn appeal(&self, terms: &Terms) -> f32;
}

/// Plays chance, then quickly the most appealing tile. Returns how many moves that was.
pub(super) fn play_likeliest(game: &mut GlenMore, random: &mut Random) -> u32 {
    let mut guide = Usual { moves: settle_chance(game, random) };
    if game.phase() != Phase::Over {
        let openings = Openings::of(game);
        let (mut best, mut most) = (0, f32::MIN);
        for (place, branch) in branches(&*SHIPPED, game, &openings).enumerate() {
            (best, most) = if branch.appeal > most { (place, branch.appeal) } else { (best, most) };
        }
        routine::play(game, openings.list[best].start, &mut guide);
    }
    guide.moves
}

pub(super) fn play_picked(
    net: &impl Adviser,
    game: &mut GlenMore,
    random: &mut Random,
    pick: Pick,
) -> Memo {
    settle_chance(game, random);
    if game.phase() == Phase::Over {
        return Memo::default();
    }
    let openings = Openings::of(game);
    let branches: ArrayVec<_, { Chain::LENGTH }> = branches(net, game, &openings).collect();
    let (place, memo) = pick(game.mover(), &branches);
    let plan = match openings.list[place].start {
        start @ Start::Take(tile, _) => {
            recall(game, tile, memo).unwrap_or_else(|| plan(net, game, start))
        }
        other => Plan::recalled(other, &[]),
    };
    plan.play(game);
    memorise(&plan)
}

#[inline]
pub(super) fn branches(
    net: &impl Adviser,
    game: &GlenMore,
    openings: &Openings,
) -> impl Iterator<Item = Branch> {
    let context = PolicyContext::new(game, openings);
    openings.list.iter().map(move |opening| Branch {
        key: opening.tile.index() as u8,
        appeal: net.appeal(&context.terms(opening)),
    })
}

fn plan(net: &impl Adviser, game: &GlenMore, start: Start) -> Plan {
    let judge = net.judge(game);
    Plan::on_best_cell(game, start, &judge).polished(game, &judge, &mut |_| {})
}

/// The cell, and the first answers.
fn memorise(plan: &Plan) -> Memo {
    let mut memo = Memo::default();
    if let Start::Take(_, cell) = plan.start {
        let [x, y, answers @ ..] = &mut memo;
        (*x, *y) = (cell.x.cast_unsigned(), cell.y.cast_unsigned());
        *answers = std::array::from_fn(|choice| plan.answers[choice]);
    }
    memo
}

/// `None` if other luck has closed the cell. An empty memo names the start village's, which is
/// never open.
fn recall(game: &GlenMore, tile: Tile, [x, y, answers @ ..]: Memo) -> Option<Plan> {
    let start = Start::Take(tile, Cell::new(x.cast_signed(), y.cast_signed()));
    routine::takes(game, tile).any(|open| open == start).then(|| Plan::recalled(start, &answers))
}
