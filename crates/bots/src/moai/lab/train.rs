//! Actor-critic self-play. The net plays all seats by its odds. A round that ends better than the
//! judge expected makes its moves likelier, and the judge learns from the same difference, the advantage.

use std::path::PathBuf;
use std::{fs, io};

use cairn_arena::cpu_time;
use cairn_core::{BySeat, Random};
use cairn_moai::{Move, Numbers};

use super::episode::{Decision, Episode, leads, mean};
use super::learner::{Learner, add_scaled};
use super::study::numbers;
use crate::moai::net::{Head, Inputs, Net, WIDTH};
use crate::moai::policy::JUDGE_SCALE;
use crate::moai::situation::Situation;

const GAMES_PER_STEP: u32 = 32;
/// The share of later rounds' advantages that is put down to a round, for each round between.
const LAMBDA: f32 = 0.6;
const LAMBDA_IN_A_PLAN: f32 = 0.85;
/// A move whose odds are to change by less than this is not worth the time.
const SMALLEST_DELTA: f32 = 0.01;
/// A move made blindly is not pushed below this chance, or its weights would grow without end.
const NO_CHANCE: f32 = 1e-6;

#[derive(clap::Args)]
pub(super) struct Training {
    #[arg(long)]
    games: u32,
    /// Weights to go on from, in place of an untrained net
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to write the weights. The shipped ones are in crates/bots/src/moai/weights
    #[arg(long, default_value = "moai-weights.bin")]
    to: PathBuf,
    /// The sets of numbers to train on
    #[arg(long, value_delimiter = ',', default_value = "standard", value_parser = numbers)]
    option: Vec<&'static Numbers>,
    /// Adam's first step size; it falls to a tenth
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    /// The points that a move may cost for each factor e less in its odds, at first and at last
    #[arg(long, num_args = 2, default_values_t = [0.6, 0.1])]
    temperature: Vec<f32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub(super) fn run(&self) -> io::Result<()> {
        let mut random = Random::new(self.seed);
        let mut learner = match &self.from {
            Some(path) => Learner::new(Net::from_bytes(&fs::read(path)?)),
            None => Learner::untrained(&mut random),
        };
        let report_every = (self.games / 20).max(1);
        let mut points = 0.0;
        for game in 1..=self.games {
            let done = game as f32 / self.games as f32;
            let (first, last) = (self.temperature[0], self.temperature[1]);
            let episode = Episode::play(&learner.net, &self.option, &mut random);
            learn(&mut learner, &episode, first * (last / first).powf(done));
            if game % GAMES_PER_STEP == 0 {
                learner.step(self.rate * (1.0 - 0.9 * done));
            }
            points += mean(&episode.end, episode.final_points());
            if game % report_every == 0 {
                let (points, time) =
                    (std::mem::take(&mut points) / report_every as f32, cpu_time());
                eprintln!("{game} games, {time:.0?}: {points:.1} points a clan");
            }
        }
        fs::write(&self.to, learner.into_bytes())
    }
}

fn learn(learner: &mut Learner, episode: &Episode, temperature: f32) {
    let mut inputs = [Inputs::default(), Inputs::default()];
    let mut outcome = leads(&episode.end, episode.final_points());
    for round in episode.rounds.iter().rev() {
        let advantage = BySeat::from_fn(|seat| outcome[seat] - round.expected[seat]);
        for decision in &round.decisions {
            reinforce(learner, decision, advantage[decision.seat], temperature, &mut inputs);
        }
        // The judge cannot see that a seat follows a plan, so it neither learns from such a round
        // nor is much believed in it.
        for seat in round.start.seats().filter(|_| !round.planned) {
            Situation::new(&round.start, seat).describe_prospects(&mut inputs[0]);
            for head in Head::JUDGES {
                let hidden = learner.hidden(head, &inputs[0]);
                let deltas = learner.raise_output(head, &hidden, advantage[seat] / JUDGE_SCALE);
                learner.raise_units(head, &inputs[0], &deltas);
            }
        }
        let lambda = if round.planned { LAMBDA_IN_A_PLAN } else { LAMBDA };
        outcome = BySeat::from_fn(|seat| round.expected[seat] + lambda * advantage[seat]);
    }
}

/// The policy gradient, with a reward for keeping the odds even that `temperature` weighs.
fn reinforce(
    learner: &mut Learner,
    decision: &Decision,
    advantage: f32,
    temperature: f32,
    [shared_inputs, inputs]: &mut [Inputs; 2],
) {
    let Decision { position, seat, options, chosen } = decision;
    let reward = advantage - temperature * (options[*chosen].1.ln() + entropy(options));
    if reward < 0.0 && options[*chosen].1 < NO_CHANCE {
        return;
    }
    let (head, situation) = (Head::deciding(position, *seat), Situation::new(position, *seat));
    situation.describe(shared_inputs);
    let shared = learner.hidden(head, shared_inputs);
    let mut shared_deltas = [0.0; WIDTH];
    for (place, &(mv, chance)) in options.iter().enumerate() {
        let delta = f32::from(u8::from(place == *chosen)) - chance;
        if delta.abs() >= SMALLEST_DELTA {
            situation.describe_move(mv, inputs);
            let hidden = learner.net.accumulate(head, shared, inputs);
            let deltas = learner.raise_output(head, &hidden, reward * delta);
            learner.raise_units(head, inputs, &deltas);
            add_scaled(&mut shared_deltas, &deltas, 1.0);
        }
    }
    learner.raise_units(head, shared_inputs, &shared_deltas);
}

fn entropy(options: &[(Move, f32)]) -> f32 {
    options.iter().map(|&(_, chance)| -chance * chance.ln()).sum()
}
