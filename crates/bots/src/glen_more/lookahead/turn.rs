//! One of a fork's turns: how it is played, and how it has fared.

use cairn_glen_more::{GlenMore, Move};

use super::Sequels;
use crate::glen_more::last_turn::{best_ending_with, ends_game};
use crate::glen_more::planner::{Judge, Plan, distinct, rank};
use crate::glen_more::routine::{Start, takes};
use crate::{Forecast, Playable};

/// Near the end, the most ways to play one tile.
pub(super) const WAYS_PER_TILE: usize = 5;
/// Enough to solve most turns with one tile. The others are only polished.
const SOLVER_NODES: u32 = 1500;

pub(super) struct Turn {
    /// Polished at the first visit.
    pub(super) plan: Plan,
    /// Whether it is another way to play an earlier turn's tile. Those come polished.
    is_variation: bool,
    /// In place of the plan, if it ends the game.
    solution: Option<Vec<Move>>,
    /// By the usual answers, so that it compares with those of untried turns.
    pub(super) rating: f32,
    pub(super) visits: f32,
    pub(super) mean: Forecast,
    /// Of `mean`, to the mover.
    pub(super) worth: f32,
    pub(super) sequels: Sequels,
}

impl Turn {
    pub(super) fn new(game: &GlenMore, start: Start, judge: Judge) -> Self {
        let plan = Plan::on_best_cell(game, start, judge);
        Self::of(plan, plan.rating)
    }

    fn of(plan: Plan, rating: f32) -> Self {
        let (solution, mean, sequels) = (None, Forecast::default(), Vec::new());
        Self { plan, is_variation: false, solution, rating, visits: 0.0, mean, worth: 0.0, sequels }
    }

    /// The best other ways with its tile, on any cell. The net cannot tell which of them leaves the
    /// next seat a point short.
    pub(super) fn variations(&self, game: &GlenMore, judge: Judge) -> Vec<Self> {
        let Start::Take(tile, _) = self.plan.start else { return Vec::new() };
        if self.is_variation || self.solution.is_some() {
            return Vec::new();
        }
        let polished = |start| Plan::usual(game, start, judge).polished_widely(game, judge);
        let mut ways: Vec<Plan> = takes(game, tile).map(polished).collect();
        rank(&mut ways);
        ways[0].polished(game, judge, &mut |trial| ways.push(trial));
        let (own, mut ways) = (self.plan.after(game), distinct(game, ways, WAYS_PER_TILE));
        ways.retain(|way| way.after(game) != own);
        let turn = |way: Plan| Self {
            is_variation: true,
            ..Self::of(way, self.rating + way.rating - self.plan.rating)
        };
        ways.into_iter().take(WAYS_PER_TILE - 1).map(turn).collect()
    }

    pub(super) fn refine(&mut self, game: &GlenMore, judge: Judge, is_closing: bool) {
        let tile = self.plan.start.tile();
        if self.is_variation {
            return;
        }
        if is_closing && tile.is_some_and(|tile| ends_game(game, tile)) {
            let ending = best_ending_with(game, |other| Some(other) == tile, SOLVER_NODES);
            self.solution = ending.filter(|ending| ending.is_proven).map(|ending| ending.moves);
        }
        if self.solution.is_none() {
            self.plan = self.plan.polished(game, judge, &mut |_| {});
        }
    }

    pub(super) fn play(&self, game: &mut GlenMore) {
        match &self.solution {
            Some(moves) => moves.iter().for_each(|&mv| Playable::apply(game, mv)),
            None => self.plan.play(game),
        }
    }
}
