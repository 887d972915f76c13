//! Glen More's players.

mod count;
mod flat;
#[cfg(feature = "lab")]
pub mod lab;
mod net;
mod outlook;
mod planner;
mod playout;
mod reason;
mod routine;
mod sites;

use arrayvec::ArrayVec;
use cairn_core::{Bot, Message, Random, Seat};
use cairn_glen_more::{Chain, GlenMore, Move, Phase};

use self::net::SHIPPED;
use self::net::policy::Glance;
use self::playout::{Openings, settle_chance};
use self::routine::Usual;
use crate::search::Method;
use crate::{Branch, Forecast, Level, Limit, Playable};

impl Playable for GlenMore {
    fn greedy(view: &Self) -> Vec<Move> {
        count::greedy(view)
    }

    fn level(bot: Bot) -> Level {
        let (candidates, playouts, error) = match bot {
            Bot::Easy => (8, 0, 0.5),
            Bot::Medium => (8, 0, 0.15),
            Bot::Hard => (8, 0, 0.0),
            _ => (12, 6000, 0.0),
        };
        Level { candidates, playouts, horizon: 0, error }
    }

    fn candidates(&self, count: usize, _random: &mut Random) -> Vec<Vec<Move>> {
        let plans = planner::best_plans(self, count, &SHIPPED.judge(self));
        plans.iter().map(|plan| plan.moves(self)).collect()
    }

    fn apply(&mut self, mv: Move) {
        let action = self.check(mv).expect("a candidate is legal");
        GlenMore::apply(self, action, &mut |_| {});
    }

    /// The most appealing tile, on its best site, by the usual routine.
    fn play_on(&mut self, random: &mut Random) -> u32 {
        quick_turn(self, random, |_, branches| {
            let better = |best: usize, place: usize| {
                if branches[place].appeal > branches[best].appeal { place } else { best }
            };
            (1..branches.len()).fold(0, better)
        })
    }

    fn play_branch(&mut self, random: &mut Random, pick: &mut dyn FnMut(Seat, &[Branch]) -> usize) {
        quick_turn(self, random, pick);
    }

    fn forecast(&self) -> Forecast {
        SHIPPED.forecast(self)
    }

    fn reason(&self, turn: &[Move]) -> Message {
        reason::reason(self, turn)
    }

    fn alike(one: &[Move], other: &[Move]) -> bool {
        let tile = |turn: &[Move]| {
            turn.iter().find_map(|mv| match *mv {
                Move::Take { tile, .. } | Move::Discard(tile) => Some(tile),
                _ => None,
            })
        };
        tile(one).is_some() && tile(one) == tile(other)
    }

    fn search(view: &Self, bot: Bot, limit: Limit, random: &mut Random) -> Vec<Move> {
        match bot {
            Bot::Flat => flat::flat(view, limit, random),
            _ => Method::<Self>::of(Self::level(bot)).best_turn(view, limit, random),
        }
    }
}

/// Plays chance, then the turn that `pick` chooses. Returns how many moves that was.
#[inline]
fn quick_turn(
    game: &mut GlenMore,
    random: &mut Random,
    mut pick: impl FnMut(Seat, &[Branch]) -> usize,
) -> u32 {
    let mut guide = Usual { moves: settle_chance(game, random) };
    if game.phase() != Phase::Over {
        let (net, openings) = (&*SHIPPED, Openings::of(game));
        let glance = Glance::new(game, &openings);
        let mut branches = ArrayVec::<Branch, { Chain::LENGTH }>::new();
        for opening in &openings.list {
            let appeal = net.appeal(&glance.terms(opening));
            branches.push(Branch { key: opening.tile.index() as u8, appeal });
        }
        let start = openings.list[pick(game.mover(), &branches)].start;
        routine::play(game, start, &mut guide);
    }
    guide.moves
}
