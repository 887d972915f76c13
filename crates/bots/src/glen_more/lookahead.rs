//! The tree of turns that `expert` grows after a candidate. A fork stands for a line of turns and
//! where the figures then stand, so it knows what the die did, but not which tiles were drawn.
//! The net rates a fork's likeliest tiles on every cell, and PUCT chooses among them.
//!
//! A tree that begins near the end is nearly exact. It rates every tile, a seat's last turn is the
//! best that the tiles really drawn allow, a turn that is tried often is tried in other ways too,
//! and one that ends the game is solved.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Game, PlayerCount, Random, Seat};
use cairn_glen_more::{Chain, GlenMore, Move, Phase, Place};

use super::last_turn::{best_ending_with, ends_game};
use super::luck::Luck;
use super::net::Evaluator;
use super::outlook::is_last_tile;
use super::planner::{Judge, Plan, distinct, rank};
use super::routine::{Start, takes};
use super::shortlist::LIKELY_TILES;
use crate::forecast::decay;
use crate::{Forecast, Playable, Tree};

/// The net rates one more tile whenever a fork's visits have grown by this factor.
const WIDENING: u32 = 3;
/// Points by which a turn must be rated worse to be tried e times less.
const SOFTNESS: f32 = 1.5;
/// How strongly a fork tries turns that it knows little about.
const EXPLORATION: f32 = 0.2;
/// An untried turn is taken to be this much worse than the main line.
const UNTRIED_PENALTY: f32 = 0.03;
/// With no more tiles than this in the stacks, a tree begins near the end.
const CLOSING_TILES: u8 = 10;
/// Near the end, a seat's last turn is tried only if it is rated within so many points of the best.
const LAST_TURN_MARGIN: f32 = 1.5;
/// Near the end, a tile's turn is joined by other ways to play it once it has so many visits.
const VISITS_TO_VARY: f32 = 4.0;
const WAYS_PER_TILE: usize = 5;
/// Enough to solve most turns with one tile. The others are only polished.
const SOLVER_NODES: u32 = 1500;
/// About 30 MB. A longer search goes on without growing the tree.
const MAX_FORKS: usize = 1 << 15;

/// The forks that have followed a turn, each by its [`situation`].
type Sequels = Vec<(u64, usize)>;

const MOST_TURNS: usize = Chain::LENGTH * WAYS_PER_TILE;
type Places = ArrayVec<usize, MOST_TURNS>;

#[derive(Default)]
pub struct TurnTree {
    forks: Vec<Fork>,
    sequels: Sequels,
    is_begun: bool,
    is_closing: bool,
    /// The fork and the place of each turn of the last descent, and of the main line there.
    path: Vec<(usize, usize, usize)>,
}

struct Fork {
    mover: Seat,
    visits: u32,
    turns: Vec<Turn>,
}

struct Turn {
    /// Polished at the first visit.
    plan: Plan,
    /// Whether it is another way to play an earlier turn's tile. Those come polished.
    is_variation: bool,
    /// In place of the plan, if it ends the game.
    solution: Option<Vec<Move>>,
    /// By the usual answers, so that it compares with those of untried turns.
    rating: f32,
    visits: f32,
    mean: Forecast,
    /// Of `mean`, to the mover.
    worth: f32,
    sequels: Sequels,
}

impl Tree<GlenMore> for TurnTree {
    fn descend(&mut self, game: &mut GlenMore, random: &mut Random) {
        self.path.clear();
        let mut luck = Luck::new(random);
        let mut goes_on = std::mem::replace(&mut self.is_begun, true);
        self.is_closing = game.stacks().count() <= CLOSING_TILES;
        while goes_on {
            luck.settle(game);
            let Some(index) = self.fork(game) else { return };
            let fork = &mut self.forks[index];
            let judge = std::cell::LazyCell::new(|| Evaluator::in_use().judge(game));
            let mut open = fork.open_turns(game, &|after| judge(after), self.is_closing);
            if self.is_closing {
                fork.drop_lesser_last_turns(game, &mut open);
            }
            let main = fork.main_line(&open);
            let place = fork.pick(&open, main);
            let turn = &mut fork.turns[place];
            goes_on = turn.visits > 0.0;
            if !goes_on {
                turn.refine(game, &*judge, self.is_closing);
            } else if self.is_closing && turn.visits == VISITS_TO_VARY {
                let variations = turn.variations(game, &*judge);
                fork.turns.extend(variations);
            }
            drop(judge);
            fork.turns[place].play(game);
            self.path.push((index, place, main));
        }
    }

    fn learn(&mut self, mut forecast: Forecast, players: PlayerCount) -> Forecast {
        for &(index, place, main) in self.path.iter().rev() {
            let fork = &mut self.forks[index];
            let turn = &mut fork.turns[place];
            fork.visits += 1;
            turn.visits += 1.0;
            turn.mean = moved(&turn.mean, &turn.mean, &forecast, 1.0 / turn.visits);
            turn.worth = turn.mean.worth(players, fork.mover, GlenMore::POINT_WORTH);
            // Nobody would play a turn that has proved worse, so trying it costs its mover nothing.
            let (turn, main) = (&fork.turns[place], &fork.turns[main]);
            if main.visits > 0.0 && turn.worth < main.worth {
                forecast = moved(&forecast, &turn.mean, &main.mean, 1.0);
            }
        }
        let chances = BySeat::from_fn(|seat| forecast.win_chances[seat].max(0.0));
        let total: f32 = players.seats().map(|seat| chances[seat]).sum();
        Forecast { win_chances: BySeat::from_fn(|seat| chances[seat] / total), ..forecast }
    }

    /// Near the end a single reply that it has not found can turn a win into a loss.
    fn doubt(&self) -> f32 {
        if self.is_closing { 1.5 } else { 0.15 }
    }
}

impl TurnTree {
    /// The one that `game` has come to by the path so far, unless the game or the room is at an end.
    fn fork(&mut self, game: &GlenMore) -> Option<usize> {
        let (key, new) = (situation(game), self.forks.len());
        let sequels = match self.path.last() {
            Some(&(index, place, _)) => &mut self.forks[index].turns[place].sequels,
            None => &mut self.sequels,
        };
        let known = sequels.iter().find(|(known, _)| *known == key).map(|&(_, index)| index);
        if game.phase() == Phase::Over {
            return None;
        } else if known.is_some() || new == MAX_FORKS {
            return known;
        }
        sequels.push((key, new));
        self.forks.push(Fork { mover: game.mover(), visits: 0, turns: Vec::new() });
        Some(new)
    }
}

impl Fork {
    /// The places of its turns that can be played in `game`, after it has rated any new ones.
    fn open_turns(&mut self, game: &GlenMore, judge: Judge, is_closing: bool) -> Places {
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
    fn drop_lesser_last_turns(&self, game: &GlenMore, open: &mut Places) {
        let rating_if_last = |place: usize| {
            let Turn { plan, rating, .. } = &self.turns[place];
            plan.start.tile().filter(|&tile| is_last_tile(game, tile)).map(|_| *rating)
        };
        let best = open.iter().filter_map(|&place| rating_if_last(place)).fold(f32::MIN, f32::max);
        open.retain(|place| rating_if_last(*place).is_none_or(|it| it >= best - LAST_TURN_MARGIN));
    }

    /// The turn that was tried most, or else rated best.
    fn main_line(&self, open: &[usize]) -> usize {
        let standing = |place: usize| (self.turns[place].visits, self.turns[place].rating);
        let better = |best, &place| if standing(place) > standing(best) { place } else { best };
        open.iter().fold(open[0], better)
    }

    fn pick(&self, open: &[usize], main: usize) -> usize {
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

impl Turn {
    fn new(game: &GlenMore, start: Start, judge: Judge) -> Self {
        let plan = Plan::on_best_cell(game, start, judge);
        Self::of(plan, plan.rating)
    }

    fn of(plan: Plan, rating: f32) -> Self {
        let (solution, mean, sequels) = (None, Forecast::default(), Vec::new());
        Self { plan, is_variation: false, solution, rating, visits: 0.0, mean, worth: 0.0, sequels }
    }

    /// The best other ways with its tile, on any cell. The net cannot tell which of them leaves the
    /// next seat a point short.
    fn variations(&self, game: &GlenMore, judge: Judge) -> Vec<Self> {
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

    fn refine(&mut self, game: &GlenMore, judge: Judge, is_closing: bool) {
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

    fn play(&self, game: &mut GlenMore) {
        match &self.solution {
            Some(moves) => moves.iter().for_each(|&mv| Playable::apply(game, mv)),
            None => self.plan.play(game),
        }
    }
}

/// The tiles left, and where each figure stands. A plan plays out alike wherever the same line of
/// turns has led to the same situations, so a fork's plans stay legal under other luck.
fn situation(game: &GlenMore) -> u64 {
    let figures = game.players().seats().map(Place::Figure).chain([Place::Die]);
    let places = figures.map(|figure| game.chain().position(figure).unwrap_or(0) as u64);
    places.fold(game.stacks().count().into(), |key, place| key << 4 | place)
}

/// `forecast`, moved by a `share` of the way `from` one `to` another.
fn moved(forecast: &Forecast, from: &Forecast, to: &Forecast, share: f32) -> Forecast {
    let part = |part: fn(&Forecast) -> &BySeat<f32>| {
        BySeat::from_fn(|seat| part(forecast)[seat] + share * (part(to)[seat] - part(from)[seat]))
    };
    Forecast { win_chances: part(|it| &it.win_chances), points: part(|it| &it.points) }
}
