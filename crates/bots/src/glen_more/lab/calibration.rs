//! Whether seats that the review gives a chance of 70% win 70% of their games.

use cairn_arena::{Contender, Match, cpu_ms};
use cairn_core::{Game, Options, Random};
use cairn_glen_more::GlenMore;

use super::rivals::Rival;
use crate::calibration_bins::CalibrationBins;
use crate::{Limit, review};

/// Turns of one game say much the same, so a few from many games tell more.
const ONE_TURN_IN: usize = 12;

pub(super) fn check(player: &Rival, ms: f64, games: u32, seed: u64) {
    let mut bins = CalibrationBins::default();
    let limit = Limit::Capped { ms, clock: &cpu_ms };
    let mut random = Random::new(seed);
    for number in 0..games {
        let seats = vec![player as &dyn Contender<GlenMore>; super::players_of_game(number).get()];
        let deal = Match { games: 1, seed: random.next_u64(), options: Options::default() };
        let played = deal.game(&seats, 0);
        let turns = super::turns(&played).skip(random.below(ONE_TURN_IN)).step_by(ONE_TURN_IN);
        for (before, turn) in turns {
            let review = review::<GlenMore>(&before, turn, limit, &mut random);
            let chances = review.expect("the turn was played").win_chances;
            for (seat, chance) in before.players().seats().zip(chances) {
                bins.add(chance, played.win_share(seat));
            }
        }
    }
    println!("  chance  forecasts   said    won");
    for (from, bin) in bins.rows() {
        let [said, won] = bin.percents();
        println!("{from:3}-{:3}% {:10} {said:5.1}% {won:5.1}%", from + 10, bin.count);
    }
}
