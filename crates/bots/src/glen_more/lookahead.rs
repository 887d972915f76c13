//! The tree of turns that `expert` grows after a candidate. A fork stands for a line of turns and
//! where the figures then stand, so it knows what the die did, but not which tiles were drawn.
//! The net rates a fork's likeliest tiles on every cell, and PUCT chooses among them.

use arrayvec::ArrayVec;
use cairn_core::{BySeat, Game, PlayerCount, Random, Seat};
use cairn_glen_more::{Chain, GlenMore, Phase, Place};

use super::luck::Luck;
use super::net::SHIPPED;
use super::planner::{Judge, Plan};
use super::routine::Start;
use super::shortlist::{LIKELY_TILES, likeliest};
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
/// About 30 MB. A longer search goes on without growing the tree.
const MAX_FORKS: usize = 1 << 15;

/// The forks that have followed a turn, each by its [`situation`].
type Sequels = Vec<(u64, usize)>;

#[derive(Default)]
pub struct TurnTree {
    forks: Vec<Fork>,
    sequels: Sequels,
    is_begun: bool,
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
        while goes_on {
            luck.settle(game);
            let Some(index) = self.fork(game) else { return };
            let fork = &mut self.forks[index];
            let judge = std::cell::LazyCell::new(|| SHIPPED.judge(game));
            let open = fork.open_turns(game, &|after| judge(after));
            let main = fork.main_line(&open);
            let place = fork.pick(&open, main);
            let turn = &mut fork.turns[place];
            goes_on = turn.visits > 0.0;
            if !goes_on {
                turn.plan = turn.plan.polished(game, &*judge, &mut |_| {});
            }
            drop(judge);
            turn.plan.play(game);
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
    fn open_turns(&mut self, game: &GlenMore, judge: Judge) -> ArrayVec<usize, { Chain::LENGTH }> {
        let rated = LIKELY_TILES + (self.visits + 1).ilog(WIDENING) as usize;
        let mut open = ArrayVec::new();
        for (rank, start) in likeliest(game).into_iter().enumerate() {
            let is_same = |turn: &Turn| match (turn.plan.start, start) {
                (Start::Take(one, _), Start::Take(other, _)) => one == other,
                (known, _) => known == start,
            };
            if let Some(place) = self.turns.iter().position(is_same) {
                open.push(place);
            } else if rank < rated {
                open.push(self.turns.len());
                self.turns.push(Turn::new(game, start, judge));
            }
        }
        open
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
        let odds: ArrayVec<f32, { Chain::LENGTH }> =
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
        let mean = Forecast::default();
        Self { plan, rating: plan.rating, visits: 0.0, mean, worth: 0.0, sequels: Vec::new() }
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
