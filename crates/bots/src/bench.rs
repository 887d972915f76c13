use std::hint::black_box;

use cairn_core::{Bot, Next, Options, PlayerCount, Random};

use crate::{Clock, Playable, search};

const FOUR_PLAYERS: PlayerCount = PlayerCount::ALL[2];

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
pub fn bench<G: Playable>(ms: f64, clock: Clock) -> Bench {
    let mut random = Random::new(0);
    let mut moves = 0.0;
    let (games, games_seconds) = repeat(ms * 0.7, clock, || {
        let mut game = G::new(FOUR_PLAYERS, Options::default());
        while game.next() != Next::Over {
            moves += f64::from(game.play_on(&mut random));
        }
        black_box(game.winners());
    });

    let turns = turns_of_a_game::<G>(&mut Random::new(1));
    let horizon = G::level(Bot::Expert).horizon;
    let (passes, turns_seconds) = repeat(ms * 0.3, clock, || {
        for (position, turn) in &turns {
            let mut game = position.clone();
            turn.iter().for_each(|&mv| game.apply(mv));
            black_box(search::playout(&mut game, horizon, &mut random));
        }
    });
    Bench {
        games_per_second: games / games_seconds,
        moves_per_second: moves / games_seconds,
        turns_per_second: passes * turns.len() as f64 / turns_seconds,
    }
}

/// Each position of one game where a seat is next, with a turn for it.
fn turns_of_a_game<G: Playable>(random: &mut Random) -> Vec<(G, Vec<G::Move>)> {
    let mut game = G::new(FOUR_PLAYERS, Options::default());
    let mut turns = Vec::new();
    while game.next() != Next::Over {
        if game.next().seat().is_some() {
            turns.extend(game.candidates(1, random).into_iter().map(|turn| (game.clone(), turn)));
        }
        game.play_on(random);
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
