//! Actor-critic self-play. The net plays all seats by its odds. A round that ends better than the
//! judge expected makes its moves likelier, and the judge learns from the same difference, the
//! advantage.

mod episode;
mod guessing;
mod plans;

use cairn_core::{BySeat, Game, Options, PlayerCount, Random};
use cairn_moai::{Moai, Move};
use cairn_neural::{Inputs, Learner, Slopes};

use self::episode::{Decision, Episode, leads, mean};
pub use self::plans::PLANS;
use crate::moai::net::{BLOCKS, Evaluator, HEAD_ROWS, Head, JUDGE_SCALE, Layer, ROWS, SITUATION};
use crate::moai::situation::Situation;
use crate::training::{Course, Generation};

const GAMES_PER_STEP: u32 = 16;
const WEIGHT_DECAY: f32 = 0.01;
/// The share of later rounds' advantages that is put down to a round, for each round between.
const LAMBDA: f32 = 0.5;
const LAMBDA_IN_A_PLAN: f32 = 0.85;
/// A move whose odds are to change by less than this is not worth the time.
const SMALLEST_DELTA: f32 = 0.01;
/// A move made blindly is not pushed below this chance, or its weights would grow without end.
const NO_CHANCE: f32 = 1e-4;
/// Two players come up most, since their game is the sharpest.
const PLAYERS: [usize; 7] = [2, 2, 2, 2, 3, 4, 5];
/// Each decision sets most inputs before this row. Later ones start at 0, so unused ones stay so.
const BUSY_ROWS: usize = 44;
/// The input before it is always 1.
const FIRST_FEATURE: usize = SITUATION + 1;

#[derive(Debug)]
pub struct SelfPlay {
    /// The options that name the sets of numbers to train on. One that is there twice comes up
    /// twice as often.
    pub sets: Vec<Options>,
    /// At first and at last.
    pub temperatures: [f32; 2],
}

impl Course<BLOCKS> for SelfPlay {
    const ROWS: usize = ROWS;

    fn first_weight(row: usize, unit: usize, random: &mut Random) -> f32 {
        match row % HEAD_ROWS {
            0 => [0.2, -0.2][unit % 2],
            SITUATION => 0.2,
            FIRST_FEATURE..BUSY_ROWS => 0.3 * (random.fraction() - 0.5),
            _ => 0.0,
        }
    }

    fn teach(&self, learner: &mut Learner<BLOCKS>, generation: Generation) -> f32 {
        let Generation { games, done, rate, mut random } = generation;
        let [first, last] = self.temperatures;
        let temperature = first * (last / first).powf(done);
        let mut points = 0.0;
        for game in 1..=games {
            let (start, net) = (*self.any_start(&mut random).position(), Evaluator(learner.net()));
            let episode = Episode::play(net, start, &mut random);
            learn(learner, &episode, temperature);
            points += mean(&episode.end, episode.final_points());
            if game % GAMES_PER_STEP == 0 {
                guessing::learn(learner, self.any_start(&mut random), &mut random);
            }
            if game % GAMES_PER_STEP == 0 || game == games {
                learner.step(rate, WEIGHT_DECAY);
            }
        }
        points
    }
}

impl SelfPlay {
    /// Any of the sets, and now and then a house rule.
    fn any_start(&self, random: &mut Random) -> Moai {
        let players = PlayerCount::new(PLAYERS[random.below(PLAYERS.len())]).expect("two to five");
        let set = self.sets[random.below(self.sets.len())];
        let house_rules = ["open-workers", "mercy"].into_iter().filter(|_| random.below(10) == 0);
        let with = |options: Options, name| options.with::<Moai>(name).expect("a house rule");
        Moai::new(players, house_rules.fold(set, with))
    }
}

fn learn(learner: &mut Learner<BLOCKS>, episode: &Episode, temperature: f32) {
    let mut inputs = [(); 2].map(|()| Inputs::starting_at(0));
    let mut outcome = leads(&episode.end, episode.final_points());
    for round in episode.rounds.iter().rev() {
        let advantage = BySeat::from_fn(|seat| outcome[seat] - round.expected[seat]);
        for decision in &round.decisions {
            let deltas = reinforcement(decision, advantage[decision.seat], temperature);
            raise_odds(learner, decision, &deltas, &mut inputs);
        }
        // The judge cannot see that a seat follows a plan, so it neither learns from such a round
        // nor is much believed in it.
        for seat in round.start.seats().filter(|_| !round.planned) {
            let inputs = &mut inputs[0];
            Head::FirstJudge.describe_prospects(&Situation::new(&round.start, seat), inputs);
            for head in Head::JUDGES {
                let layer = learner.net().feed(&Layer::ZERO, inputs.active());
                let slopes =
                    learner.raise_output(head.row(), &layer, advantage[seat] / JUDGE_SCALE);
                learner.raise_units(inputs.active(), &slopes);
                inputs.shift(HEAD_ROWS);
            }
        }
        let lambda = if round.planned { LAMBDA_IN_A_PLAN } else { LAMBDA };
        outcome = BySeat::from_fn(|seat| round.expected[seat] + lambda * advantage[seat]);
    }
}

/// The policy gradient, with a reward for keeping the odds even that `temperature` weighs.
fn reinforcement(decision: &Decision, advantage: f32, temperature: f32) -> Vec<(Move, f32)> {
    let Decision { options, chosen, .. } = decision;
    let entropy: f32 = options.iter().map(|&(_, chance)| -chance * chance.ln()).sum();
    let reward = advantage - temperature * (options[*chosen].1.ln() + entropy);
    if reward < 0.0 && options[*chosen].1 < NO_CHANCE {
        return Vec::new();
    }
    let wanted = |place| f32::from(place == *chosen);
    let gaps =
        options.iter().enumerate().map(|(place, &(mv, chance))| (mv, wanted(place) - chance));
    gaps.filter(|(_, gap)| gap.abs() >= SMALLEST_DELTA)
        .map(|(mv, gap)| (mv, reward * gap))
        .collect()
}

fn raise_odds(
    learner: &mut Learner<BLOCKS>,
    Decision { position, seat, .. }: &Decision,
    deltas: &[(Move, f32)],
    [shared_inputs, inputs]: &mut [Inputs; 2],
) {
    if deltas.is_empty() {
        return;
    }
    let (head, situation) = (Head::deciding(position, *seat), Situation::new(position, *seat));
    head.describe(&situation, shared_inputs);
    let shared = learner.net().feed(&Layer::ZERO, shared_inputs.active());
    let mut shared_slopes = Slopes::ZERO;
    // Only differences between logits count, and the options left out must not tilt them all.
    let tilt = deltas.iter().map(|&(_, delta)| delta).sum::<f32>() / deltas.len() as f32;
    for &(mv, delta) in deltas {
        head.describe_move(&situation, mv, inputs);
        let layer = learner.net().feed(&shared, inputs.active());
        let slopes = learner.raise_output(head.row(), &layer, delta - tilt);
        learner.raise_units(inputs.active(), &slopes);
        shared_slopes.add(&slopes, 1.0);
    }
    learner.raise_units(shared_inputs.active(), &shared_slopes);
}
