//! Glen More's players.

mod branch;
mod count;
mod flat;
#[cfg(feature = "lab")]
pub(crate) mod lab;
pub(crate) mod last_turn;
mod lookahead;
mod luck;
mod manner;
mod net;
mod outlook;
mod planner;
mod playout;
pub(crate) mod reason;
mod routine;
mod shortlist;
mod sites;
mod stretch;
#[cfg(test)]
mod tests;

use cairn_core::{Bot, Message, Random};
use cairn_glen_more::{GlenMore, Move};

use self::net::SHIPPED;
use crate::search::Method;
use crate::tree::Lookahead;
use crate::{Forecast, Level, Limit, Manner, Memo, Pick, Playable};

impl Playable for GlenMore {
    fn greedy(view: &Self) -> Vec<Move> {
        count::greedy(view)
    }

    /// `easy` and `medium` do not search.
    fn level(bot: Bot) -> Level {
        match bot {
            Bot::Expert => Level { candidates: 10, playouts: 400, horizon: 0, error: 0.0 },
            Bot::Hard => Level { candidates: 4, playouts: 0, horizon: 0, error: 0.0 },
            _ => Level { candidates: 8, playouts: 32, horizon: 3, error: 0.18 },
        }
    }

    fn candidates(&self, count: usize, _random: &mut Random) -> Vec<Vec<Move>> {
        shortlist::candidates(self, count)
    }

    fn contenders(&self, count: usize, _random: &mut Random) -> Vec<Vec<Move>> {
        shortlist::contenders(self, count)
    }

    fn apply(&mut self, mv: Move) {
        let action = self.check(mv).expect("a candidate is legal");
        GlenMore::apply(self, action, &mut |_| {});
    }

    fn play_on(&mut self, random: &mut Random) -> u32 {
        branch::play_likeliest(self, random)
    }

    fn play_with_care(&mut self, random: &mut Random) -> u32 {
        stretch::play(self, random)
    }

    fn play_branch(&mut self, random: &mut Random, pick: Pick) -> Memo {
        branch::play_picked(&*SHIPPED, self, random, pick)
    }

    fn lookahead() -> Box<dyn Lookahead<Self>> {
        Box::<lookahead::TurnTree>::default()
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
        let method = Method::<Self>::of(Self::level(bot));
        match bot {
            Bot::Flat => flat::flat(view, limit, random),
            Bot::Easy | Bot::Medium => {
                Manner::of_level::<Self>(bot).think::<Self>(view, limit, random)
            }
            _ => method.best_turn(view, limit, random),
        }
    }
}
