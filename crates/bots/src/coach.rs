//! Hints and reviews: the expert's search, with its numbers shown.

use std::cmp::Reverse;

use cairn_core::{Bot, Message, Random, Seat};

use crate::limit::Budget;
use crate::search::{Method, Race, Runner};
use crate::{Limit, Playable};

const HINTS: usize = 3;

/// A turn that the coach recommends.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    pub moves: Vec<M>,
    /// The mover's, after these moves, from 0 to 1.
    pub win_chance: f32,
    pub reason: Message,
}

/// What the coach makes of one turn of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview<M> {
    /// Before the turn, in seat order.
    pub win_chances: Vec<f32>,
    /// The mover's win chance after the turn that was played. Never above the best turn's.
    pub played: f32,
    /// The played turn itself, if no better one was found.
    pub best: Advice<M>,
}

/// Up to three turns for the seat that is next, whose view this must be, the best first.
pub fn hint<G: Playable>(
    view: &G::View,
    limit: Limit,
    random: &mut Random,
) -> Vec<Advice<G::Move>> {
    let world = G::sample(view, random);
    let Some(race) = race::<G>(view, &world, limit, HINTS) else { return Vec::new() };
    let mut runners: Vec<Runner<G>> = Vec::new();
    let mut spares = Vec::new();
    for turn in world.candidates(race.method.level.candidates, random) {
        let repeats = runners.iter().any(|runner| G::alike(&runner.turn, &turn));
        if repeats { &mut spares } else { &mut runners }.push(Runner::new(turn));
    }
    runners.extend(spares.into_iter().take(HINTS.saturating_sub(runners.len())));
    let runners = race.run(runners, random);
    let mut hints: Vec<_> =
        runners.iter().take(HINTS).map(|runner| advice(&world, race.mover, runner)).collect();
    // Within a percentage point the race's order stands, which also minds the lead in points.
    hints.sort_by_key(|advice| Reverse((100.0 * advice.win_chance).round() as u8));
    hints
}

/// Judges the turn `played` from the mover's `view` before it. `None` if no seat is next there, or
/// if `played` is not a legal turn of that seat. In a game with secrets it judges only the first
/// move, since the next may answer what that one uncovered.
pub fn review<G: Playable>(
    view: &G::View,
    played: &[G::Move],
    limit: Limit,
    random: &mut Random,
) -> Option<TurnReview<G::Move>> {
    let world = G::sample(view, random);
    let race = race::<G>(view, &world, limit, 1)?;
    let played = if G::HAS_SECRETS { played.get(..1)? } else { played };
    let mut after = world.clone();
    let legal = |&mv| after.next() == world.next() && after.play(mv).is_ok();
    if played.is_empty() || !played.iter().all(legal) {
        return None;
    }
    let mut runners = vec![Runner::new(played.to_vec())];
    runners[0].protected = true;
    let others = world.candidates(race.method.level.candidates, random);
    runners.extend(others.into_iter().filter(|turn| turn != played).map(Runner::new));
    let runners = race.run(runners, random);
    let played = runners.iter().find(|runner| runner.protected)?;
    let chance = |runner: &Runner<G>| runner.win_chance(race.mover);
    let best = runners.first().filter(|best| chance(best) > chance(played)).unwrap_or(played);
    Some(TurnReview {
        win_chances: world.players().seats().map(|seat| best.win_chance(seat)).collect(),
        played: chance(played),
        best: advice(&world, race.mover, best),
    })
}

fn race<'a, G: Playable>(
    view: &'a G::View,
    world: &G,
    limit: Limit<'a>,
    places: usize,
) -> Option<Race<'a, G>> {
    let level = G::level(Bot::Expert);
    let budget = Budget::start(limit, level.playouts);
    Some(Race { view, mover: world.next().seat()?, method: Method::of(level), budget, places })
}

fn advice<G: Playable>(world: &G, mover: Seat, runner: &Runner<G>) -> Advice<G::Move> {
    Advice {
        moves: runner.turn.clone(),
        win_chance: runner.win_chance(mover),
        reason: world.reason(&runner.turn),
    }
}

/// What `cairn-study` needs of the search. It does its own statistics.
pub mod for_study {
    use cairn_core::{Bot, Next, Random, Seat};

    pub use crate::glen_more::last_turn::{Ending, Finish, best_ending, is_last_turn};
    pub use crate::glen_more::reason::worth_to_a_rival;
    use crate::search::{Method, Runner};
    use crate::{Forecast, Level, Playable};

    /// A turn that is played out again and again.
    pub struct Trial<G: Playable> {
        runner: Runner<G>,
        method: Method<G>,
    }

    impl<G: Playable> Trial<G> {
        /// `horizon` takes the place of the [level's](Level::horizon).
        pub fn new(turn: Vec<G::Move>, horizon: u32) -> Self {
            let level = Level { horizon, ..G::level(Bot::Expert) };
            let method =
                Method { play_on: G::play_with_care, lookahead: None, ..Method::of(level) };
            Self { runner: Runner::new(turn), method }
        }

        pub fn run(&mut self, world: &G, mover: Seat, luck: Random) -> Forecast {
            self.runner.run(world, mover, &self.method, luck)
        }
    }

    /// The forecast, or the result once the game is over.
    pub fn outcome<G: Playable>(game: &G) -> Forecast {
        if game.next() == Next::Over { Forecast::of_result(game) } else { game.forecast() }
    }
}
