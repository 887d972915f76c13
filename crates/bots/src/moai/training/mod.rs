//! Self-play. The net plays all seats by its odds. The judge learns from how each round ends
//! (TD(λ)), and the heads that rate moves learn from [duels](duel).

mod duel;
mod episode;
mod guessing;
mod plans;

use cairn_core::{BySeat, Game, Options, PlayerCount, Random};
use cairn_moai::{Moai, Numbers};
use cairn_neural::Learner;

use self::episode::{Episode, final_points, leads, mean};
pub use self::plans::PLANS;
use crate::moai::net::{
    Evaluator, JUDGE, JUDGE_SCALE, JudgeLayer, describe_prospects, first_weight, is_judges,
};
use crate::moai::situation::Situation;
use crate::training::{Course, Generation};

const GAMES_PER_STEP: u32 = 16;
/// A round's result is much noisier than a duel's, so the judge takes smaller steps.
const JUDGES_RATE: f32 = 0.3;
const WEIGHT_DECAY: f32 = 0.01;
/// The share of later rounds' surprises that is put down to a round, for each round between.
const LAMBDA: f32 = 0.5;
const LAMBDA_IN_A_PLAN: f32 = 0.85;
/// Each set stays in memory, so there are only so many.
const VARIED_SETS: usize = 20_000;

impl Course for Moai {
    const FIRST_WEIGHT: fn(usize, &mut Random) -> f32 = first_weight;

    fn teach(learner: &mut Learner, generation: Generation) -> f32 {
        let Generation { games, players, rate, mut random } = generation;
        let mut points = 0.0;
        for (game, &players) in (1..=games).zip(players.iter().cycle()) {
            let (start, net) =
                (*any_start(players, &mut random).position(), Evaluator(learner.net()));
            let episode = Episode::play(net, start, &mut random);
            teach_judge(learner, &episode);
            episode.duels.iter().for_each(|duel| duel.study(learner, &mut random));
            points += mean(&episode.end, final_points(&episode.end));
            if game % GAMES_PER_STEP == 0 {
                guessing::learn(learner, any_start(players, &mut random), &mut random);
            }
            if game % GAMES_PER_STEP == 0 || game == games {
                let share = |index| if is_judges(index) { JUDGES_RATE } else { 1.0 };
                learner.step(|index| rate * share(index), WEIGHT_DECAY);
            }
        }
        points
    }
}

/// Mostly the standard set, and now and then a house rule.
fn any_start(players: PlayerCount, random: &mut Random) -> Moai {
    let numbers = match random.below(16) {
        0 => Numbers::PLAIN,
        1 => Numbers::TUNED,
        2..6 => Numbers::near_standard(&mut Random::new(random.below(VARIED_SETS) as u64)),
        _ => Numbers::STANDARD,
    };
    let house_rules = ["open-workers", "mercy"].into_iter().filter(|_| random.below(10) == 0);
    let with = |options: Options, name| options.with::<Moai>(name).expect("a house rule");
    Moai::new(players, house_rules.fold(numbers.options().expect("they make a game"), with))
}

fn teach_judge(learner: &mut Learner, episode: &Episode) {
    let mut outcome = leads(&episode.end, final_points(&episode.end));
    for round in episode.rounds.iter().rev() {
        let surprise = BySeat::from_fn(|seat| outcome[seat] - round.expected[seat]);
        // The judge cannot see that a seat follows a plan, so it neither learns from such a round
        // nor is much believed in it.
        for seat in round.start.seats().filter(|_| !round.planned) {
            let inputs = describe_prospects(JUDGE, &Situation::new(&round.start, seat));
            let layer = learner.net().feed(&JudgeLayer::ZERO, inputs.active());
            let slopes = learner.raise_output(JUDGE, &layer, surprise[seat] / JUDGE_SCALE);
            learner.raise_units(inputs.active(), &slopes);
        }
        let lambda = if round.planned { LAMBDA_IN_A_PLAN } else { LAMBDA };
        outcome = BySeat::from_fn(|seat| round.expected[seat] + lambda * surprise[seat]);
    }
}
