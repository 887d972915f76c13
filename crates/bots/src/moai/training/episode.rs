//! One game of the net against itself, kept for learning.

use cairn_core::{BySeat, Next, Random, Seat};
use cairn_moai::Position;

use super::duel::Duel;
use super::plans::PLANS;
use crate::moai::net::{Evaluator, Head};
use crate::moai::policy::{Ratings, expected_points, play_round};

/// In one game of this many, a seat follows a one-track plan for some rounds. The others learn to
/// meet it, and the net sees where it leads, which single moves off its usual path would not show.
const GAMES_PER_PLAN: usize = 3;
const LONGEST_PLAN: usize = 12;
/// One of this many decisions that can open a new line of play is made blindly. A line such as
/// fishing is poor until it is played well, and would otherwise be given up for good.
const DECISIONS_PER_RANDOM_MOVE: usize = 25;

pub(super) struct Episode {
    pub(super) rounds: Vec<Round>,
    pub(super) duels: Vec<Duel>,
    pub(super) end: Position,
}

pub(super) struct Round {
    pub(super) start: Position,
    /// The judge's [`leads`] at the start.
    pub(super) expected: BySeat<f32>,
    /// Whether a seat follows a plan.
    pub(super) planned: bool,
}

impl Episode {
    pub(super) fn play(net: Evaluator, mut position: Position, random: &mut Random) -> Self {
        let planner = Seat::ALL[random.below(position.seats().count())];
        let plan = PLANS[random.below(PLANS.len())];
        let has_plan = random.below(GAMES_PER_PLAN) == 0;
        let plan_rounds = if has_plan { 2 + random.below(LONGEST_PLAN) } else { 0 };
        let mut move_random = Random::new(random.next_u64());
        let mut ratings = Ratings::default();
        let (mut rounds, mut duels) = (Vec::new(), Vec::new());
        while position.next() != Next::Over {
            let (start, planned) = (position, rounds.len() < plan_rounds);
            play_round(&mut position, random, |position, seat| {
                ratings.rate(net, position, seat);
                if planned && seat == planner {
                    ratings.keep(|mv| plan(position, mv));
                    return ratings.options[ratings.draw(&mut move_random)];
                }
                let played = choose(position, seat, &ratings, &mut move_random);
                duels.extend(Duel::draw(position, seat, &ratings, played, &mut move_random));
                ratings.options[played]
            });
            let expected = leads(&start, expected_points(net, &start));
            rounds.push(Round { start, expected, planned });
        }
        Self { rounds, duels, end: position }
    }
}

fn choose(position: &Position, seat: Seat, ratings: &Ratings, random: &mut Random) -> usize {
    let opens_lines = matches!(Head::deciding(position, seat), Head::Grow | Head::Carve);
    if opens_lines && random.below(DECISIONS_PER_RANDOM_MOVE) == 0 {
        random.below(ratings.options.len())
    } else {
        ratings.draw(random)
    }
}

pub(super) fn final_points(end: &Position) -> BySeat<f32> {
    BySeat::from_fn(|seat| end.score(seat).total().into())
}

pub(super) fn mean(position: &Position, points: BySeat<f32>) -> f32 {
    position.seats().map(|seat| points[seat]).sum::<f32>() / position.seats().count() as f32
}

/// Each seat's points above the table's mean.
pub(super) fn leads(position: &Position, points: BySeat<f32>) -> BySeat<f32> {
    let mean = mean(position, points);
    BySeat::from_fn(|seat| points[seat] - mean)
}
