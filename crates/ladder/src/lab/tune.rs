//! Finds dials by stochastic approximation (Robbins and Monro): after each few games, a step
//! towards the wanted share, and ever smaller steps.

use std::ops::RangeInclusive;

use cairn_bots::{Manner, Mannered};
use cairn_core::Seed;

use super::play;

const GAMES_A_STEP: u32 = 20;
/// About how much weakness it takes to lose every game that was won, at the slope of an even match.
const WEAKNESS_PER_SHARE: f64 = 0.7;
/// Below this it would be `hard`.
const LEAST_WEAKNESS: f32 = 0.001;

/// Rungs that search keep their dials.
pub(super) fn tune<G: Mannered>(
    mut manners: [Manner; 12],
    places: RangeInclusive<usize>,
    share: f64,
    games: u32,
    seed: u64,
) {
    for place in places.rev().skip(1) {
        if manners[place].weakness <= 0.0 {
            continue;
        }
        for step in 0..games.div_ceil(GAMES_A_STEP) {
            let seed = Seed(seed).stream(place as u32, step).next_u64();
            let standings = play::<G>(&manners[place..=place + 1], GAMES_A_STEP, seed, |_| {});
            let change =
                WEAKNESS_PER_SHARE * (share - standings[1].wins.mean) / f64::from(step + 2);
            manners[place].weakness = (manners[place].weakness + change as f32).max(LEAST_WEAKNESS);
        }
        eprintln!("rung {}: {:.3}", place + 1, manners[place].weakness);
    }
    println!("--dials {}", manners.map(|manner| format!("{:.3}", manner.weakness)).join(","));
}
