//! TD(λ): the net plays itself without search, and learns to expect after each turn what it
//! expects after the best next one, and in the end the real points.

mod lessons;

use cairn_core::{BySeat, Game, Options, Random};
use cairn_glen_more::{DIE_FACES, GlenMore, Move, Phase};
use cairn_neural::Learner;

use self::lessons::{Lesson, TileLesson};
use crate::Forecast;
use crate::glen_more::net::{Evaluator, first_weight};
use crate::glen_more::outlook::nobody_moves_again;
use crate::glen_more::planner::{Plan, rank};
use crate::glen_more::playout::settle_chance;
use crate::glen_more::routine::starts;
use crate::glen_more::shortlist::LIKELY_TILES;
use crate::training::{Course, Generation};

const LAMBDA: f32 = 0.65;
const BATCH: usize = 256;
const WEIGHT_DECAY: f32 = 0.02;
/// The shares of turns whose start is misjudged by up to so many points, so that the net also
/// learns what other turns lead to.
const EXPLORATION: [(f32, f32); 2] = [(0.02, 20.0), (0.25, 3.0)];
/// The share of turns that stay unpolished, as most that the net is asked about are.
const UNPOLISHED: f32 = 0.1;
/// The policy has few weights, and learns from one turn in so many.
const TURNS_PER_TILE_LESSON: usize = 8;

impl Course for GlenMore {
    const FIRST_WEIGHT: fn(usize, &mut Random) -> f32 = first_weight;

    fn teach(learner: &mut Learner, generation: Generation) -> f32 {
        let Generation { games, players, rate, mut random } = generation;
        let (mut lessons, mut points) = (Vec::new(), 0.0);
        for &players in players.iter().cycle().take(games as usize) {
            let options = Options::default();
            let with_die = options.with::<GlenMore>(GlenMore::DIE).filter(|_| random.below(7) == 0);
            let mut game = GlenMore::new(players, with_die.unwrap_or(options));
            play(&mut game, Evaluator(learner.net()), &mut lessons, &mut random);
            points += game.points(game.mover()) as f32;
        }
        let mut order: Vec<&Lesson> = lessons.iter().collect();
        random.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|lesson| lesson.study(learner));
            learner.step(|_| rate, WEIGHT_DECAY);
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
        *game = chosen;
        let luck = settle_and_weigh_luck(game, net, random);
        turns.push((chosen, expected, at_best, luck, tiles));
    }

    let Forecast { win_chances: wins, points: mut target } = Forecast::of_result(game);
    for (position, expected, at_best, luck, tiles) in turns.into_iter().rev() {
        let points = BySeat::from_fn(|seat| target[seat] - luck[seat]);
        if !nobody_moves_again(&position) {
            lessons.push(Lesson::new(&position, points, wins, tiles));
        }
        // Only the surprise is passed back, so an exploratory turn is not held against earlier ones.
        target = BySeat::from_fn(|seat| at_best[seat] + LAMBDA * (points[seat] - expected[seat]));
    }
}

/// Plays chance. Returns what the die's throws gave each seat beyond the mean throw, which is
/// nought on average: taking it off the targets only lessens their noise.
fn settle_and_weigh_luck(game: &mut GlenMore, net: Evaluator, random: &mut Random) -> BySeat<f32> {
    let mut luck = BySeat::<f32>::default();
    while let Some(action) = game.random_chance(random) {
        if let Move::Roll(thrown) = action {
            for faces in DIE_FACES.chunk_by(u8::eq) {
                let mut after = *game;
                after.apply(Move::Roll(faces[0]), &mut |_| {});
                let points = net.forecast(&after).points;
                let chance = faces.len() as f32 / DIE_FACES.len() as f32;
                let surprise = f32::from(faces[0] == thrown) - chance;
                luck = BySeat::from_fn(|seat| luck[seat] + surprise * points[seat]);
            }
        }
        game.apply(action, &mut |_| {});
    }
    luck
}

/// The positions after the best turn, and after the one to play.
fn choose(
    game: &GlenMore,
    net: Evaluator,
    random: &mut Random,
) -> ([GlenMore; 2], Option<TileLesson>) {
    let judge = net.judge(game);
    let rates_all = random.below(TURNS_PER_TILE_LESSON) == 0;
    let mut starts = starts(game);
    if !rates_all {
        let likely = net.likeliest(game);
        let likely = &likely[..likely.len().min(LIKELY_TILES)];
        starts.retain(|start| likely.iter().any(|other| other.tile() == start.tile()));
    }
    let mut plans: Vec<_> =
        starts.into_iter().map(|start| Plan::usual(game, start, &judge)).collect();
    rank(&mut plans);
    let tiles = rates_all.then(|| TileLesson::new(game, &plans));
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
