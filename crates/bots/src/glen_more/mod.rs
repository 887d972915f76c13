//! Glen More's players, and what the coach and the lab use of their parts.

mod count;
mod flat;
mod last_turn;
mod lookahead;
mod luck;
mod net;
mod outlook;
mod planner;
mod playout;
mod quick;
mod routine;
mod shortlist;
mod sites;
mod stretch;
#[cfg(test)]
mod tests;
mod training;
mod weak;

use cairn_core::{Game, Next, Random};
use cairn_glen_more::{GlenMore, Move};
pub use last_turn::{Ending, Finish, best_ending, is_last_turn};
pub use outlook::{scorings_left, tiles_at_next_turn};

use self::net::Evaluator;
use self::weak::HARD;
use crate::{Benchmarked, Breadth, Forecast, Leaning, Limit, Manner, Playable, Search, Weights};

impl Playable for GlenMore {
    const RUNGS: [Manner; 12] = [
        Manner::weak(0.97, Leaning::Sprawl),
        Manner::weak(0.64, Leaning::Herds),
        Manner::weak(0.535, Leaning::Clan),
        Manner::weak(0.448, Leaning::Whisky),
        Manner::weak(0.387, Leaning::SmallTerritory),
        Manner::weak(0.329, Leaning::Fairs),
        Manner::weak(0.25, Leaning::Places),
        Manner::weak(0.145, Leaning::Whisky),
        Manner::weak(0.068, Leaning::Fairs),
        Manner::Searching(HARD),
        Manner::Searching(Search { playouts: 20, ..Self::EXPERT }),
        Manner::Searching(Self::EXPERT),
    ];
    const EXPERT: Search = Search { candidates: 10, playouts: 400, horizon: 0 };
    const POINT_WORTH: f32 = 0.002;

    type Tree = lookahead::TurnTree;

    fn weights() -> &'static Weights {
        &net::WEIGHTS
    }

    fn greedy(view: &Self) -> Vec<Move> {
        count::greedy(view)
    }

    fn flat(view: &Self, limit: Limit, random: &mut Random) -> Vec<Move> {
        flat::flat(view, limit, random)
    }

    fn weak_turn(
        view: &Self,
        weakness: f32,
        leaning: Option<Leaning>,
        random: &mut Random,
    ) -> Vec<Move> {
        weak::turn(view, weakness, leaning, random)
    }

    fn candidates(&self, count: usize, breadth: Breadth, _: &mut Random) -> Vec<Vec<Move>> {
        match breadth {
            Breadth::Any => shortlist::candidates(self, count),
            Breadth::Promising => shortlist::contenders(self, count),
        }
    }

    fn apply(&mut self, mv: Move) {
        let action = self.check(mv).expect("a candidate is legal");
        GlenMore::apply(self, action, &mut |_| {});
    }

    fn play_on(&mut self, random: &mut Random) {
        stretch::play(self, random);
    }

    fn forecast(&self) -> Forecast {
        if self.next() == Next::Over {
            return Forecast::of_result(self);
        }
        Evaluator::in_use().forecast(self).among_contenders(self)
    }
}

impl Benchmarked for GlenMore {
    fn play_quickly(&mut self, random: &mut Random) -> u32 {
        quick::play_likeliest(self, random)
    }
}
