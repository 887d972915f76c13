//! Whether the win chances that a review shows come true.

use cairn_arena::Played;
use cairn_core::{Game, Options, Random};
use cairn_moai::Moai;

use super::study::Study;
use crate::calibration_bins::CalibrationBins;
use crate::{Limit, review};

/// Moves reviewed in each game, one from each equal part of it.
const SAMPLES: usize = 4;

struct Prediction {
    chance: f32,
    outcome: f64,
}

/// Every seat's win chance, as the mover sees it, before some moves of the game.
fn predictions(played: &Played<Moai>, options: Options) -> Vec<Prediction> {
    let island = played.end.position().island();
    let mut random = Random::new(!played.deal.0);
    let stride = played.moves.len().div_ceil(SAMPLES);
    let mut due = random.below(stride);
    let mut game = Moai::new(island.players, options);
    let mut predictions = Vec::new();
    for (number, &mv) in played.moves.iter().enumerate() {
        if let Some(mover) = game.next().seat().filter(|_| number >= due) {
            due += stride;
            let review = review::<Moai>(&game.view(Some(mover)), &[mv], Limit::Work, &mut random);
            let chances = review.expect("the move was played").win_chances;
            predictions.extend(
                island
                    .players
                    .seats()
                    .zip(chances)
                    .map(|(seat, chance)| Prediction { chance, outcome: played.win_share(seat) }),
            );
        }
        game.play(mv).expect("the move was played");
    }
    predictions
}

/// Prints a Markdown table, a row for each tenth of the scale.
pub(super) fn report(study: &Study) {
    let mut bins = CalibrationBins::default();
    let options = study.series().options;
    for &players in &study.players {
        for prediction in
            study.self_play(players, |played| predictions(played, options)).into_iter().flatten()
        {
            bins.add(prediction.chance, prediction.outcome);
        }
    }
    println!("| Win chance | Cases | Predicted | Won |\n|---|---|---|---|");
    for (from, bin) in bins.rows().filter(|(_, bin)| bin.count > 0) {
        let [predicted, won] = bin.percents();
        println!("| {from}-{}% | {} | {predicted:.1}% | {won:.1}% |", from + 10, bin.count);
    }
}
