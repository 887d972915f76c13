//! Whether seats that a review gives a chance of 70% win 70% of their games.

use cairn_arena::{Contender, Match, Played, cpu_ms};
use cairn_core::{Next, Options, PlayerCount, Random};
use rayon::prelude::*;

use super::rival::Rival;
use super::{Subject, player_count};
use crate::{Limit, review};

/// Turns of one game say much the same, so it reviews one from each of so many equal parts.
const SAMPLES: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Calibration<G: Subject> {
    #[arg(long, default_value = "hard")]
    player: Rival<G>,
    /// Caps the review of each turn at this many milliseconds
    #[arg(long)]
    ms: Option<u32>,
    /// At each number of players
    #[arg(long, default_value_t = 250)]
    games: u32,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5", value_parser = player_count)]
    players: Vec<PlayerCount>,
    /// As in a record. Moai plays `standard` unless one names a set of numbers, or is `plain`
    #[arg(long, value_delimiter = ',', value_parser = G::option)]
    option: Vec<&'static str>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl<G: Subject> Calibration<G> {
    /// Prints a Markdown table, a row for each tenth of the scale.
    pub(crate) fn report(&self) {
        let series =
            Match { games: self.games, seed: self.seed, options: G::options(&self.option) };
        let mut bins = [(); 10].map(|()| Vec::new());
        for players in self.players.iter().map(|players| players.get()) {
            let seats = vec![&self.player as &dyn Contender<G>; players];
            let game =
                |deal| self.predict(&series.game(&seats, deal * players as u32), series.options);
            let cases: Vec<_> = (0..self.games).into_par_iter().flat_map_iter(game).collect();
            cases.into_iter().for_each(|case| bins[((case[0] * 10.0) as usize).min(9)].push(case));
        }
        println!("| Win chance | Cases | Predicted | Won |\n|---|---|---|---|");
        for (from, bin) in (0..).step_by(10).zip(bins).filter(|(_, bin)| !bin.is_empty()) {
            let total = |part: usize| bin.iter().map(|case| case[part]).sum::<f64>();
            let [predicted, won] = [0, 1].map(|part| 100.0 * total(part) / bin.len() as f64);
            println!("| {from}-{}% | {} | {predicted:.1}% | {won:.1}% |", from + 10, bin.len());
        }
    }

    /// Every seat's win chance as the mover sees it before some turns, each with its win share.
    fn predict(&self, played: &Played<G>, options: Options) -> Vec<[f64; 2]> {
        let limit =
            self.ms.map_or(Limit::Work, |ms| Limit::Capped { ms: ms.into(), clock: &cpu_ms });
        let mut random = Random::new(!played.deal.0);
        let turns = super::turns(played, options);
        let stride = turns.len().div_ceil(SAMPLES);
        let mut cases = Vec::new();
        for (before, turn) in turns.into_iter().skip(random.below(stride)).step_by(stride) {
            let Next::Seat(mover) = before.next() else { continue };
            let review = review::<G>(&before.view(Some(mover)), turn, limit, &mut random);
            let chances = review.expect("the turn was played").win_chances;
            let seats = before.players().seats().zip(chances);
            cases.extend(seats.map(|(seat, chance)| [chance.into(), played.win_share(seat)]));
        }
        cases
    }
}
