//! Actor-critic self-play. The net plays all seats by its odds. A round that ends better than the
//! judge expected makes its moves likelier, and the judge learns from the same surprise.

use std::path::PathBuf;
use std::{fs, io};

use cairn_arena::cpu_time;
use cairn_bots::moai::{
    Head, Inputs, JUDGE_SCALE, Net, Ratings, Situation, WIDTH, expected_points, play_round,
};
use cairn_core::{BySeat, Next, PlayerCount, Random, Seat};
use cairn_moai::{Move, Numbers, Position, Rules};

use crate::learner::{Learner, add_scaled};

const GAMES_PER_STEP: u32 = 16;
/// The share of later rounds' surprises that is put down to a round, for each round between.
const CARRIED: f32 = 0.6;
/// A move whose odds are to change by less than this is not worth the time.
const SMALLEST_WISH: f32 = 0.01;

#[derive(clap::Args)]
pub(crate) struct Training {
    #[arg(long)]
    games: u32,
    /// Weights to go on from, in place of an untrained net
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value = "crates/bots/src/moai/net.bin")]
    to: PathBuf,
    /// Adam's first step size; it falls to a tenth
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// The points that a move may cost for each factor e less in its odds, at first and at last
    #[arg(long, num_args = 2, default_values_t = [0.3, 0.08])]
    temperature: Vec<f32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Round {
    start: Position,
    expected: BySeat<f32>,
    decisions: Vec<Decision>,
}

struct Decision {
    position: Position,
    seat: Seat,
    /// With their chances.
    options: Vec<(Move, f32)>,
    chosen: usize,
}

impl Training {
    pub(crate) fn run(&self) -> io::Result<()> {
        let mut random = Random::new(self.seed);
        let mut learner = match &self.from {
            Some(path) => Learner::new(Net::from_bytes(&fs::read(path)?)),
            None => Learner::untrained(&mut random),
        };
        let report_every = (self.games / 20).max(1);
        let mut points = 0.0;
        for game in 1..=self.games {
            let done = game as f32 / self.games as f32;
            let temperature =
                self.temperature[0] + done * (self.temperature[1] - self.temperature[0]);
            let (rounds, end) = self_play(&learner.net, any_start(&mut random), &mut random);
            learn(&mut learner, &rounds, &end, temperature);
            if game % GAMES_PER_STEP == 0 {
                learner.step(self.rate * (1.0 - 0.9 * done));
            }
            points += mean(&end, final_points(&end));
            if game % report_every == 0 {
                let (points, time) =
                    (std::mem::take(&mut points) / report_every as f32, cpu_time());
                eprintln!("{game} games, {time:.0?}: {points:.1} points a clan");
            }
        }
        fs::write(&self.to, learner.into_bytes())
    }
}

/// Any number of players, set of numbers, and now and then a house rule.
fn any_start(random: &mut Random) -> Position {
    let players = PlayerCount::ALL[random.below(PlayerCount::ALL.len())];
    let numbers = Numbers::SETS[random.below(Numbers::SETS.len())];
    let [open_workers, mercy] = [(); 2].map(|()| random.below(10) == 0);
    Position::new(players, Rules { numbers, open_workers, mercy })
}

fn self_play(net: &Net, mut position: Position, random: &mut Random) -> (Vec<Round>, Position) {
    let mut whims = Random::new(random.next_u64());
    let mut ratings = Ratings::default();
    let mut rounds = Vec::new();
    while position.next() != Next::Over {
        let (start, mut decisions) = (position, Vec::new());
        play_round(&mut position, random, |&position, seat| {
            ratings.rate(net, &position, seat);
            if let [only] = ratings.options[..] {
                return only;
            }
            let (chosen, total) = (ratings.draw(&mut whims), ratings.odds().sum::<f32>());
            let chances = ratings.odds().map(|odds| odds / total);
            let options = ratings.options.iter().copied().zip(chances).collect();
            decisions.push(Decision { position, seat, options, chosen });
            ratings.options[chosen]
        });
        rounds.push(Round {
            start,
            expected: leads(&start, expected_points(net, &start)),
            decisions,
        });
    }
    (rounds, position)
}

fn learn(learner: &mut Learner, rounds: &[Round], end: &Position, temperature: f32) {
    let mut inputs = [Inputs::default(), Inputs::default()];
    let mut outcome = leads(end, final_points(end));
    for round in rounds.iter().rev() {
        let surprise = BySeat::from_fn(|seat| outcome[seat] - round.expected[seat]);
        for decision in &round.decisions {
            reinforce(learner, decision, surprise[decision.seat], temperature, &mut inputs);
        }
        for seat in end.seats() {
            Situation::new(&round.start, seat).describe_prospects(&mut inputs[0]);
            for head in Head::JUDGES {
                let hidden = learner.hidden(head, &inputs[0]);
                let wishes = learner.raise_output(head, &hidden, surprise[seat] / JUDGE_SCALE);
                learner.raise_units(head, &inputs[0], &wishes);
            }
        }
        outcome = BySeat::from_fn(|seat| round.expected[seat] + CARRIED * surprise[seat]);
    }
}

/// The policy gradient, with a reward for keeping the odds even that `temperature` weighs.
fn reinforce(
    learner: &mut Learner,
    decision: &Decision,
    surprise: f32,
    temperature: f32,
    [shared_inputs, inputs]: &mut [Inputs; 2],
) {
    let Decision { position, seat, options, chosen } = decision;
    let reward = surprise - temperature * (options[*chosen].1.ln() + entropy(options));
    let (head, situation) = (Head::deciding(position, *seat), Situation::new(position, *seat));
    situation.describe(shared_inputs);
    let shared = learner.hidden(head, shared_inputs);
    let mut shared_wishes = [0.0; WIDTH];
    for (place, &(mv, chance)) in options.iter().enumerate() {
        let wish = f32::from(u8::from(place == *chosen)) - chance;
        if wish.abs() >= SMALLEST_WISH {
            situation.describe_move(mv, inputs);
            let hidden = learner.net.absorb(head, shared, inputs);
            let wishes = learner.raise_output(head, &hidden, reward * wish);
            learner.raise_units(head, inputs, &wishes);
            add_scaled(&mut shared_wishes, &wishes, 1.0);
        }
    }
    learner.raise_units(head, shared_inputs, &shared_wishes);
}

fn entropy(options: &[(Move, f32)]) -> f32 {
    options.iter().map(|&(_, chance)| -chance * chance.ln()).sum()
}

fn final_points(end: &Position) -> BySeat<f32> {
    BySeat::from_fn(|seat| end.score(seat).total().into())
}

fn mean(position: &Position, points: BySeat<f32>) -> f32 {
    position.seats().map(|seat| points[seat]).sum::<f32>() / position.seats().count() as f32
}

/// Each seat's points above the table's mean.
fn leads(position: &Position, points: BySeat<f32>) -> BySeat<f32> {
    let mean = mean(position, points);
    BySeat::from_fn(|seat| points[seat] - mean)
}
