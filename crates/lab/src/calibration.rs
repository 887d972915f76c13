//! Whether seats that the coach gives a chance of 70% win 70% of their games.

use std::io;

use cairn_arena::Played;
use cairn_coach::analysis::analyse;
use cairn_coach::{Studied, turns};
use cairn_core::{Bot, Name, Player, PlayerKind, Random, Seat};

use crate::deals::{SelfPlay, self_play};

/// Turns of one game say much the same, so it takes one from each of so many equal parts.
const SAMPLES: usize = 4;

/// Prints a Markdown table, a row for each tenth of the scale.
pub(crate) fn report<G: Studied>(SelfPlay { player, tables }: &SelfPlay) -> io::Result<()> {
    let (series, mut bins) = (tables.deals.series::<G>()?, [(); 10].map(|()| Vec::new()));
    for &players in &tables.players {
        for case in
            self_play(series, player, players, |played| predict::<G>(played, player.bot)).concat()
        {
            bins[((case[0] * 10.0) as usize).min(9)].push(case);
        }
    }
    println!("| Win chance | Cases | Predicted | Won |\n|---|---|---|---|");
    for (from, bin) in (0..).step_by(10).zip(bins).filter(|(_, bin)| !bin.is_empty()) {
        let total = |part: usize| bin.iter().map(|case| case[part]).sum::<f64>();
        let [predicted, won] = [0, 1].map(|part| 100.0 * total(part) / bin.len() as f64);
        println!("| {from}-{}% | {} | {predicted:.1}% | {won:.1}% |", from + 10, bin.len());
    }
    Ok(())
}

/// Every seat's win chance as the mover sees it before some turns, each with its win share.
fn predict<G: Studied>(played: &Played<G>, bot: Bot) -> Vec<[f64; 2]> {
    // The coach goes by who plays.
    let mut record = played.record.clone();
    record.set_player(Seat::ALL[0], Player::new(PlayerKind::Computer(bot), Name::default()));
    let turns = turns(&record);
    let stride = turns.len().div_ceil(SAMPLES);
    let first = Random::new(record.moves().len() as u64).below(stride);
    let mut cases = Vec::new();
    for turn in turns.iter().skip(first).step_by(stride) {
        let analysis = analyse(&record.truncated(turn.start), None, &[]);
        let seats = played.end().players().seats().zip(analysis.expect("a seat is next").chances);
        cases.extend(seats.map(|(seat, chance)| [chance.into(), played.win_share(seat)]));
    }
    cases
}
