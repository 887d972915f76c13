//! TD(λ): the net plays itself without search, and learns to expect after each turn what it
//! expects later, and in the end the real points.

use cairn_core::{BySeat, Game, Options, Random};
use cairn_glen_more::{GlenMore, Phase};

use super::learner::{Example, Learner};
use crate::Forecast;
use crate::glen_more::net::is_decided;
use crate::glen_more::planner::{Plan, rank};
use crate::glen_more::playout::settle_chance;
use crate::glen_more::routine::starts;

const LAMBDA: f32 = 0.7;
const FIRST_RATE: f32 = 0.002;
const LAST_RATE: f32 = 0.000_05;
/// The examples that it remembers, and how many it studies after each game.
const MEMORY: usize = 60_000;
const BATCH: usize = 128;
/// The share of turns with a random start, so that it also learns what bad turns lead to.
const EPSILON: f32 = 0.04;
/// The share of turns that stay unpolished, as all do inside a search tree.
const UNPOLISHED: f32 = 0.2;
/// How far it misjudges each start, in points.
const NOISE: f32 = 0.7;
const GAMES_PER_REPORT: u32 = 5000;

/// Returns the weights as they are stored.
pub(super) fn train(games: u32, seed: u64) -> Vec<u8> {
    let mut random = Random::new(seed);
    let mut learner = Learner::new(&mut random);
    let mut memory = Vec::new();
    let (mut squares, mut points) = (0.0, 0.0);
    for number in 1..=games {
        let options = Options::default();
        let with_die = options.with::<GlenMore>(GlenMore::DIE).filter(|_| number % 7 == 0);
        let mut game = GlenMore::new(super::players_of_game(number), with_die.unwrap_or(options));
        for example in play(&mut game, &mut learner, &mut random) {
            if memory.len() < MEMORY {
                memory.push(example);
            } else {
                memory[random.below(MEMORY)] = example;
            }
        }
        let to_go = 1.0 - number as f32 / games as f32;
        for _ in 0..BATCH {
            squares += learner.study(&memory[random.below(memory.len())]);
        }
        learner.step(LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go * to_go);
        points += game.points(game.mover()) as f32;
        if number % GAMES_PER_REPORT == 0 {
            let games = GAMES_PER_REPORT as f32;
            let error = (squares / games / BATCH as f32).sqrt();
            eprintln!("{number} games: {:.1} points a player, error {error:.2}", points / games);
            (squares, points) = (0.0, 0.0);
        }
    }
    learner.bytes()
}

fn play(game: &mut GlenMore, learner: &mut Learner, random: &mut Random) -> Vec<Example> {
    // Each position after a turn, what the net expected there, and whether an exploratory turn led to it.
    let mut turns = Vec::new();
    settle_chance(game, random);
    while game.phase() != Phase::Over {
        let is_exploratory = random.fraction() < EPSILON;
        *game = choose(game, learner, is_exploratory, random).after(game);
        turns.push((*game, learner.net.forecast(game).points, is_exploratory));
        settle_chance(game, random);
    }

    let Forecast { win_chances: wins, points: mut target } = Forecast::of_result(game);
    let mut examples: Vec<Example> = Vec::new();
    let mut next_was_exploratory = false;
    for (position, expected, is_exploratory) in turns.into_iter().rev() {
        // What follows an exploratory turn says nothing about the position before it.
        if next_was_exploratory {
            target = expected;
        } else if !is_decided(&position) {
            examples.push(Example { position, points: target, wins });
        }
        target = BySeat::from_fn(|seat| LAMBDA * target[seat] + (1.0 - LAMBDA) * expected[seat]);
        next_was_exploratory = is_exploratory;
    }
    examples
}

fn choose(
    game: &GlenMore,
    learner: &mut Learner,
    is_exploratory: bool,
    random: &mut Random,
) -> Plan {
    let (plans, chosen) = {
        let judge = learner.net.judge(game);
        let mut plans: Vec<_> =
            starts(game).into_iter().map(|start| Plan::usual(game, start, &judge)).collect();
        rank(&mut plans);
        let noise = if is_exploratory { 20.0 } else { NOISE };
        let noisy = plans.iter().map(|plan| (plan, plan.rating + noise * random.fraction()));
        let (&plan, _) = noisy.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a start");
        let is_polished = random.fraction() >= UNPOLISHED;
        (plans, if is_polished { plan.polished(game, &judge, &mut |_| {}) } else { plan })
    };
    learner.study_tiles(game, |tile| {
        plans.iter().find(|plan| plan.start.tile() == Some(tile)).map_or(0.0, |plan| plan.rating)
    });
    chosen
}
