use std::hint::black_box;

use cairn_core::{Next, Options, PlayerCount, Random, Seat, Seed};

use crate::trial::{Round, Trial};
use crate::{Breadth, Clock, Playable};

const FOUR_PLAYERS: PlayerCount = PlayerCount::ALL[2];
/// How often each turn is evaluated, so that its tree grows as in a real search.
const TRIES: u32 = 64;
const STRIDE: usize = 7;

/// A game whose engine can be timed.
pub trait Benchmarked: Playable {
    /// Plays on by the quickest sensible policy, and returns how many moves that was.
    fn play_quickly(&mut self, random: &mut Random) -> u32;
}

/// An engine's speed on one core, in four-player games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bench {
    /// Whole games by the playout policy.
    pub games_per_second: f64,
    /// The moves of those games, with chance's.
    pub moves_per_second: f64,
    /// Whole turns that `expert` evaluates: each is played on to its horizon, then judged.
    pub turns_per_second: f64,
}

/// Runs for about `ms` milliseconds. Every run plays the same games.
pub fn bench<G: Benchmarked>(ms: f64, clock: Clock) -> Bench {
    let mut random = Random::new(0);
    let mut moves = 0.0;
    let (games, games_seconds) = repeat(ms * 0.7, clock, || {
        let mut game = G::new(FOUR_PLAYERS, Options::default());
        while game.next() != Next::Over {
            moves += f64::from(game.play_quickly(&mut random));
        }
        black_box(game.winners());
    });

    Bench {
        games_per_second: games / games_seconds,
        moves_per_second: moves / games_seconds,
        turns_per_second: turns_per_second::<G>(ms * 0.3, clock),
    }
}

fn turns_per_second<G: Playable>(ms: f64, clock: Clock) -> f64 {
    let mut random = Random::new(1);
    let turns = turns_of_a_game::<G>(&mut random);
    // In steps that spread even a short run over the whole game.
    let mut turns_left = turns.iter().cycle().step_by(STRIDE);
    let (tried, seconds) = repeat(ms, clock, || {
        let (position, mover, turn) = turns_left.next().expect("a game has turns");
        let mut trial = Trial::new(turn.clone(), G::EXPERT.horizon).in_search(position);
        let mut round = Round { world: position.clone(), luck: Random::new(0) };
        for _ in 0..TRIES {
            round.luck = Random::new(random.next_u64());
            trial.run(&round, *mover);
        }
        black_box(trial.worth());
    });
    tried * f64::from(TRIES) / seconds
}

/// Each position of one game where a seat is next, with a turn for it.
fn turns_of_a_game<G: Playable>(random: &mut Random) -> Vec<(G, Seat, Vec<G::Move>)> {
    let mut game = G::new(FOUR_PLAYERS, Options::default());
    let mut turns = Vec::new();
    while game.next() != Next::Over {
        let moves = match game.next().seat() {
            Some(seat) => {
                let turn = game.candidates(1, Breadth::Any, random).swap_remove(0);
                turns.push((game.clone(), seat, turn.clone()));
                turn
            }
            None => game.chance_move(Seed(0)).into_iter().collect(),
        };
        moves.into_iter().for_each(|mv| game.apply(mv));
    }
    turns
}

/// How often `work` ran, and in how many seconds.
fn repeat(ms: f64, clock: Clock, mut work: impl FnMut()) -> (f64, f64) {
    // Reading a clock can cost a good part of a game.
    const BATCH: u32 = 8;
    let start = clock();
    let mut runs = 0.0;
    loop {
        (0..BATCH).for_each(|_| work());
        runs += f64::from(BATCH);
        let elapsed = clock() - start;
        if elapsed > ms.max(0.0) {
            return (runs, elapsed / 1000.0);
        }
    }
}
