//! Finds weaknesses by stochastic approximation (Robbins and Monro): after each few games, a step
//! towards the wanted share, and ever smaller steps.

use std::ops::RangeInclusive;

use cairn_arena::Match;
use cairn_bots::{Manner, Playable};
use cairn_core::Seed;

use super::matches::play;

const GAMES_A_STEP: u32 = 20;
/// About how much weakness it takes to lose every game that was won, at the slope of an even match.
const WEAKNESS_PER_SHARE: f64 = 0.7;
/// Below this it would be `hard`.
const LEAST_WEAKNESS: f32 = 0.001;

/// Rungs that search stay as they are.
pub(super) fn tune<G: Playable>(
    mut manners: [Manner; 12],
    places: RangeInclusive<usize>,
    share: f64,
    series: Match,
) {
    for place in places.rev().skip(1) {
        let Manner::Weak { mut weakness, leaning } = manners[place] else { continue };
        for step in 0..series.games.div_ceil(GAMES_A_STEP) {
            let seed = Seed(series.seed).stream(place as u32, step).next_u64();
            let series = Match { games: GAMES_A_STEP, seed, ..series };
            let standings = play::<G>(&manners[place..=place + 1], series, |_| {});
            let change =
                WEAKNESS_PER_SHARE * (share - standings[1].wins.mean) / f64::from(step + 2);
            weakness = (weakness + change as f32).max(LEAST_WEAKNESS);
            manners[place] = Manner::Weak { weakness, leaning };
        }
        eprintln!("rung {}: {weakness:.3}", place + 1);
    }
    let found = manners.iter().filter_map(|manner| match manner {
        Manner::Weak { weakness, .. } => Some(format!("{weakness:.3}")),
        Manner::Searching(_) => None,
    });
    println!("--weaknesses {}", found.collect::<Vec<_>>().join(","));
}
