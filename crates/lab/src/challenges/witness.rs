//! The search for a game that earns three stars. Chance and the rivals are fixed, so it is a game
//! for one: the best try so far is played again from one of its turns, and kept if it ends nearer.

use cairn_bots::{Breadth, Limit, think};
use cairn_core::{Bot, Random};
use cairn_journey::{Challenge, Measure, Need, Proof};

use super::attempt::{Attempt, Challenged};
use crate::subject::Moves;

const TRIES: usize = 400;
/// Without a gain in so many tries, it begins afresh.
const PATIENCE: usize = 100;
/// Further tries once it has three stars, so that the witness is a game worth watching.
const POLISH: usize = 10;
const CANDIDATES: usize = 8;

/// `old` if it still holds, or else another witness for its start.
pub(super) fn renewed<G: Challenged>(
    challenge: &'static Challenge,
    old: Proof<G>,
) -> Option<Proof<G>> {
    let start = Attempt::at(challenge, old.start(), old.prepared);
    let mut replayed = start.clone();
    let moves = old.witness.moves();
    while !replayed.is_over() && moves.starts_with(replayed.record.moves()) {
        replayed.play(&[moves[replayed.record.moves().len()]]);
    }
    if replayed.record == old.witness && replayed.stars() == 3 { Some(old) } else { search(&start) }
}

pub(super) fn search<G: Challenged>(start: &Attempt<G>) -> Option<Proof<G>> {
    let random = &mut Random::new(1);
    // A try as it stood before each of its turns, and at its end.
    let (mut best, mut best_miss) = (vec![start.clone()], f32::MAX);
    let (mut since_gain, mut polished) = (0, 0);
    for _ in 0..TRIES {
        let mut line = best[..=random.below(best.len() - 1)].to_vec();
        let (mut attempt, zeal) = (line[line.len() - 1].clone(), random.fraction());
        let mut turn = whim(&attempt, random);
        loop {
            attempt.play(&turn);
            line.push(attempt.clone());
            if attempt.is_over() {
                break;
            }
            turn = aimed(&attempt, zeal, random);
        }
        let miss = miss(&attempt, &|_| true) - 0.001 * f32::from(attempt.value(Measure::Lead));
        since_gain = if miss < best_miss { 0 } else { since_gain + 1 };
        if miss <= best_miss {
            (best, best_miss) = (line, miss);
        }
        if best[best.len() - 1].stars() == 3 {
            polished += 1;
        } else if since_gain == PATIENCE {
            (best, best_miss) = (vec![start.clone()], f32::MAX);
        }
        if polished > POLISH {
            break;
        }
    }
    let witness = best.pop().filter(|_| polished > 0)?.record;
    Some(Proof { prepared: start.record.moves().len(), witness })
}

/// How far it is from three stars by the needs that are `wanted`, each in units that suit its bound.
fn miss<G: Challenged>(attempt: &Attempt<G>, wanted: &dyn Fn(Measure) -> bool) -> f32 {
    let of_need = |need: &Need| {
        let short = need.shortfall(attempt.value(need.measure));
        match need.measure {
            Measure::Win => f32::from(short * (1 - attempt.value(Measure::Lead))) / 6.0,
            Measure::Lead => f32::from(short) / 6.0,
            _ => f32::from(short) / (1.0 + f32::from(need.bound) / 8.0),
        }
    };
    attempt
        .challenge
        .needs
        .into_iter()
        .flatten()
        .filter(|need| wanted(need.measure))
        .map(of_need)
        .sum()
}

fn candidates<G: Challenged>(view: &G::View, random: &mut Random) -> Vec<Moves<G>> {
    G::sample(view, random).candidates(CANDIDATES, Breadth::Any, random)
}

/// Another turn than the obvious one, as a rule.
fn whim<G: Challenged>(attempt: &Attempt<G>, random: &mut Random) -> Moves<G> {
    let view = &attempt.view();
    match random.below(3) {
        0 => G::RUNGS[random.below(9)].turn::<G>(view, Limit::Work, random),
        1 => aimed(attempt, 1.0, random),
        _ => {
            let mut turns = candidates::<G>(view, random);
            turns.swap_remove(random.below(turns.len()))
        }
    }
}

/// `hard`'s turn, or by the chance of `zeal` one that does more for what the goal asks besides points.
fn aimed<G: Challenged>(attempt: &Attempt<G>, zeal: f32, random: &mut Random) -> Moves<G> {
    let view = &attempt.view();
    let mut turns = vec![think::<G>(view, Bot::Hard, Limit::Work, random)];
    if random.fraction() < zeal {
        turns.extend(candidates::<G>(view, random));
    }
    let miss_after = |turn: &Moves<G>| {
        let mut after = attempt.clone();
        after.play_moves(turn);
        miss(&after, &|measure| !matches!(measure, Measure::Win | Measure::Lead))
    };
    let rated = turns.into_iter().map(|turn| (miss_after(&turn), turn));
    rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1).unwrap_or_default()
}
