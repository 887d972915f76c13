//! Moai's computer players. `docs/moai-players.md` tells how they work and how strong they are.
//! A move can uncover a secret, so each "turn" is a single move.

pub mod census;
mod closer;
mod effects;
mod greedy;
mod net;
mod options;
mod player;
mod policy;
mod situation;
#[cfg(test)]
mod tests;
mod training;
mod weak;

use cairn_core::{Game, Next, Random};
use cairn_moai::{Moai, Move, View};
pub use situation::apparent;
pub use training::PLANS;

use self::net::Evaluator;
use self::weak::HARD;
use crate::{Benchmarked, Breadth, Forecast, Leaning, Manner, Playable, Search, Weights};

impl Playable for Moai {
    const RUNGS: [Manner; 12] = [
        Manner::weak(0.89, Leaning::Food),
        Manner::weak(0.7, Leaning::Wood),
        Manner::weak(0.553, Leaning::Statues),
        Manner::weak(0.501, Leaning::Bids),
        Manner::weak(0.429, Leaning::Raids),
        Manner::weak(0.265, Leaning::Bluffs),
        Manner::weak(0.147, Leaning::Wood),
        Manner::weak(0.069, Leaning::Raids),
        Manner::weak(0.024, Leaning::Bluffs),
        Manner::Searching(HARD),
        Manner::Searching(Search { candidates: 5, playouts: 55, ..Self::EXPERT }),
        Manner::Searching(Self::EXPERT),
    ];
    const EXPERT: Search = Search { candidates: 10, playouts: 400, horizon: 2 };
    const POINT_WORTH: f32 = 0.005;

    type Tree = ();

    fn weights() -> &'static Weights {
        &net::WEIGHTS
    }

    fn greedy(view: &View) -> Vec<Move> {
        greedy::greedy(view).into_iter().collect()
    }

    fn weak_turn(
        view: &View,
        weakness: f32,
        leaning: Option<Leaning>,
        random: &mut Random,
    ) -> Vec<Move> {
        weak::turn(view, weakness, leaning, random)
    }

    fn candidates(&self, count: usize, breadth: Breadth, random: &mut Random) -> Vec<Vec<Move>> {
        player::candidates(self.position(), count, breadth, random)
    }

    fn hunch(&self, turn: &[Move]) -> f32 {
        player::hunch(self.position(), turn)
    }

    fn imagine(view: &View, random: &mut Random) -> Self {
        player::imagine_bids(view, player::likely_world(view, random), random)
    }

    fn apply(&mut self, mv: Move) {
        self.position_for_playout().play_unchecked(mv);
    }

    /// The rest of the round, since the judge knows only the starts of rounds.
    fn play_on(&mut self, random: &mut Random) {
        self.play_quickly(random);
    }

    fn forecast(&self) -> Forecast {
        if self.next() == Next::Over {
            return Forecast::of_result(self);
        }
        let points = policy::expected_points(Evaluator::in_use(), self.position());
        Forecast::from_points(self.players(), points, player::spread(self.position()))
            .among_contenders(self)
    }
}

impl Benchmarked for Moai {
    fn play_quickly(&mut self, random: &mut Random) -> u32 {
        policy::finish_round(Evaluator::in_use(), self.position_for_playout(), random)
    }
}
