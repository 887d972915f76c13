//! TD(λ): the net plays itself without search, and learns to expect after each turn what it
//! expects after the best next one, and in the end the real points.

mod lessons;

use cairn_core::{BySeat, Game, Options, PlayerCount, Random};
use cairn_glen_more::{GlenMore, Phase};
use cairn_neural::Learner;

use self::lessons::{Lesson, TileLesson};
use crate::Forecast;
use crate::glen_more::net::{BLOCKS, Evaluator, POLICY, ROWS, SHARPNESS, STAGES, is_decided};
use crate::glen_more::planner::{Plan, rank};
use crate::glen_more::playout::settle_chance;
use crate::glen_more::routine::starts;
use crate::training::{Course, Generation};

const LAMBDA: f32 = 0.65;
const BATCH: usize = 256;
/// How often each position is studied.
const PASSES: usize = 2;
const WEIGHT_DECAY: f32 = 0.02;
/// The shares of turns whose start is misjudged by up to so many points, so that the net also
/// learns what other turns lead to.
const EXPLORATION: [(f32, f32); 2] = [(0.02, 20.0), (0.25, 3.0)];
/// The share of turns that stay unpolished, as most that the net is asked about are.
const UNPOLISHED: f32 = 0.1;
/// The policy has few weights, and learns from one turn in so many.
const TURNS_PER_TILE_LESSON: usize = 4;
/// Two players come up most, since their game is the sharpest.
const PLAYERS: [usize; 8] = [2, 4, 2, 3, 2, 4, 2, 5];

#[derive(Debug)]
pub struct SelfPlay;

impl Course<BLOCKS> for SelfPlay {
    const ROWS: usize = ROWS;

    fn first_weight(row: usize, unit: usize, random: &mut Random) -> f32 {
        match row {
            ..STAGES => [0.15, -0.15][unit % 2],
            SHARPNESS..POLICY => 0.6,
            POLICY.. => 0.0,
            _ => 0.1 * (random.fraction() - 0.5),
        }
    }

    fn teach(&self, learner: &mut Learner<BLOCKS>, generation: Generation) -> f32 {
        let Generation { games, rate, mut random, .. } = generation;
        let (mut lessons, mut points) = (Vec::new(), 0.0);
        for &players in PLAYERS.iter().cycle().take(games as usize) {
            let options = Options::default();
            let with_die = options.with::<GlenMore>(GlenMore::DIE).filter(|_| random.below(7) == 0);
            let players = PlayerCount::new(players).expect("two to five");
            let mut game = GlenMore::new(players, with_die.unwrap_or(options));
            play(&mut game, Evaluator(learner.net()), &mut lessons, &mut random);
            points += game.points(game.mover()) as f32;
        }
        let mut order: Vec<&Lesson> = lessons.iter().collect();
        for _ in 0..PASSES {
            random.shuffle(&mut order);
            for batch in order.chunks(BATCH) {
                batch.iter().for_each(|lesson| lesson.study(learner));
                learner.step(rate, WEIGHT_DECAY);
            }
        }
        points
    }
}

fn play(game: &mut GlenMore, net: Evaluator, lessons: &mut Vec<Lesson>, random: &mut Random) {
    // The position after each turn, and the points to expect there and after the best turn.
    let mut turns = Vec::new();
    settle_chance(game, random);
    while game.phase() != Phase::Over {
        let ([best, chosen], tiles) = choose(game, net, random);
        let expected = net.forecast(&chosen).points;
        let at_best = if best == chosen { expected } else { net.forecast(&best).points };
        turns.push((chosen, expected, at_best, tiles));
        *game = chosen;
        settle_chance(game, random);
    }

    let Forecast { win_chances: wins, points: mut target } = Forecast::of_result(game);
    for (position, expected, at_best, tiles) in turns.into_iter().rev() {
        if !is_decided(&position) {
            lessons.push(Lesson::new(&position, target, wins, tiles));
        }
        // Only the surprise is passed back, so an exploratory turn is not held against earlier ones.
        target = BySeat::from_fn(|seat| at_best[seat] + LAMBDA * (target[seat] - expected[seat]));
    }
}

/// The positions after the best turn, and after the one to play.
fn choose(
    game: &GlenMore,
    net: Evaluator,
    random: &mut Random,
) -> ([GlenMore; 2], Option<TileLesson>) {
    let judge = net.judge(game);
    let mut plans: Vec<_> =
        starts(game).into_iter().map(|start| Plan::usual(game, start, &judge)).collect();
    rank(&mut plans);
    let tiles = (random.below(TURNS_PER_TILE_LESSON) == 0).then(|| TileLesson::new(game, &plans));
    let roll = random.fraction();
    let noise = EXPLORATION.iter().find(|(share, _)| roll < *share).map_or(0.0, |&(_, most)| most);
    let noisy = plans.iter().map(|plan| (plan, plan.rating + noise * random.fraction()));
    let (&plan, _) = noisy.rev().max_by(|one, other| one.1.total_cmp(&other.1)).expect("a start");
    let best = plans[0].polished(game, &judge, &mut |_| {});
    let chosen = if random.fraction() < UNPOLISHED {
        plan
    } else if plan.start == best.start {
        best
    } else {
        plan.polished(game, &judge, &mut |_| {})
    };
    let best = if chosen.rating > best.rating { chosen } else { best };
    ([best, chosen].map(|plan| plan.after(game)), tiles)
}
