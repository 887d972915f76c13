//! A place in the tree where a seat chooses, and which of its turns is tried next.

use arrayvec::ArrayVec;
use cairn_core::Seat;
use cairn_glen_more::{Chain, GlenMore};

use super::turn::{Turn, WAYS_PER_TILE};
use crate::forecast::decay;
use crate::glen_more::net::Evaluator;
use crate::glen_more::outlook::is_last_tile;
use crate::glen_more::planner::Judge;
use crate::glen_more::routine::Start;
use crate::glen_more::shortlist::LIKELY_TILES;

/// The net rates one more tile whenever a fork's visits have grown by this factor.
const WIDENING: u32 = 3;
/// Points by which a turn must be rated worse to be tried e times less.
const SOFTNESS: f32 = 1.5;
/// How strongly a fork tries turns that it knows little about.
const EXPLORATION: f32 = 0.2;
/// An untried turn is taken to be this much worse than the main line.
const UNTRIED_PENALTY: f32 = 0.03;
/// Near the end, a seat's last turn is tried only if it is rated within so many points of the best.
const LAST_TURN_MARGIN: f32 = 1.5;

const MOST_TURNS: usize = Chain::LENGTH * WAYS_PER_TILE;
type Places = ArrayVec<usize, MOST_TURNS>;

pub(super) struct Fork {
    pub(super) mover: Seat,
    pub(super) visits: u32,
    pub(super) turns: Vec<Turn>,
}

impl Fork {
    /// The places of its turns that can be played in `game`, after it has rated any new ones.
    pub(super) fn open_turns(&mut self, game: &GlenMore, judge: Judge, is_closing: bool) -> Places {
        let rated = LIKELY_TILES + (self.visits + 1).ilog(WIDENING) as usize;
        let mut open = ArrayVec::new();
        for (order, start) in Evaluator::in_use().likeliest(game).into_iter().enumerate() {
            let is_same = |turn: &Turn| match (turn.plan.start, start) {
                (Start::Take(one, _), Start::Take(other, _)) => one == other,
                (known, _) => known == start,
            };
            let known = open.len();
            open.extend((0..self.turns.len()).filter(|&place| is_same(&self.turns[place])));
            if open.len() == known && (order < rated || is_closing) {
                open.push(self.turns.len());
                self.turns.push(Turn::new(game, start, judge));
            }
        }
        open
    }

    /// A last turn may take a tile that has only just been drawn. Left to its visits, the fork would
    /// keep to the one that is there in every draw.
    pub(super) fn drop_lesser_last_turns(&self, game: &GlenMore, open: &mut Places) {
        let rating_if_last = |place: usize| {
            let Turn { plan, rating, .. } = &self.turns[place];
            plan.start.tile().filter(|&tile| is_last_tile(game, tile)).map(|_| *rating)
        };
        let best = open.iter().filter_map(|&place| rating_if_last(place)).fold(f32::MIN, f32::max);
        open.retain(|place| rating_if_last(*place).is_none_or(|it| it >= best - LAST_TURN_MARGIN));
    }

    /// The turn that was tried most, or else rated best.
    pub(super) fn main_line(&self, open: &[usize]) -> usize {
        let standing = |place: usize| (self.turns[place].visits, self.turns[place].rating);
        let better = |best, &place| if standing(place) > standing(best) { place } else { best };
        open.iter().fold(open[0], better)
    }

    pub(super) fn pick(&self, open: &[usize], main: usize) -> usize {
        if self.turns[main].visits == 0.0 {
            return main;
        }
        let turns = open.iter().map(|&place| &self.turns[place]);
        let most = turns.clone().map(|turn| turn.rating).fold(f32::MIN, f32::max);
        let odds: ArrayVec<f32, MOST_TURNS> =
            turns.clone().map(|turn| decay((most - turn.rating) / SOFTNESS)).collect();
        let pull = EXPLORATION * (self.visits as f32).sqrt() / odds.iter().sum::<f32>();
        let untried = self.turns[main].worth - UNTRIED_PENALTY;
        let promises = turns.zip(odds).map(|(turn, odds)| {
            pull * odds / (1.0 + turn.visits) + if turn.visits > 0.0 { turn.worth } else { untried }
        });
        let best = open.iter().zip(promises).max_by(|one, other| one.1.total_cmp(&other.1));
        best.map_or(main, |(&place, _)| place)
    }
}
