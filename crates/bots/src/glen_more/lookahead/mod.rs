//! The tree of turns that `expert` grows after a candidate. A fork stands for a line of turns and
//! where the figures then stand, so it knows what the die did, but not which tiles were drawn.
//! The net rates a fork's likeliest tiles on every cell, and PUCT chooses among them.
//!
//! A tree that begins near the end is nearly exact. It rates every tile, a seat's last turn is the
//! best that the tiles really drawn allow, a turn that is tried often is tried in other ways too,
//! and one that ends the game is solved.

mod fork;
mod turn;

use cairn_core::{BySeat, Game, PlayerCount, Random};
use cairn_glen_more::{GlenMore, Phase, Place};

use self::fork::Fork;
use super::luck::Luck;
use super::net::Evaluator;
use crate::{Forecast, Playable, Tree};

/// With no more tiles than this in the stacks, a tree begins near the end.
const CLOSING_TILES: u8 = 10;
/// Near the end, a tile's turn is joined by other ways to play it once it has so many visits.
const VISITS_TO_VARY: f32 = 4.0;
/// About 30 MB. A longer search goes on without growing the tree.
const MAX_FORKS: usize = 1 << 15;

/// The forks that have followed a turn, each by its [`situation`].
type Sequels = Vec<(u64, usize)>;

#[derive(Default)]
pub struct TurnTree {
    forks: Vec<Fork>,
    sequels: Sequels,
    is_begun: bool,
    is_closing: bool,
    /// The fork and the place of each turn of the last descent, and of the main line there.
    path: Vec<(usize, usize, usize)>,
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
