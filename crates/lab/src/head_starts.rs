//! Plays pairs of rungs with the head start that the app suggests, and works out better ones.

use std::io;

use cairn_arena::{Match, Share};
use cairn_bots::Playable;
use cairn_core::{Bot, Gift, Rung, Seat};
use cairn_games::GameId;
use cairn_setup::Handicaps;
use rayon::prelude::*;

use crate::deals::Deals;
use crate::rival::Rival;

#[derive(clap::Args)]
pub(crate) struct HeadStarts {
    #[command(flatten)]
    deals: Deals,
    /// Each the weaker rung and the stronger, as in 2:7. Without it, every pair up to `hard`
    #[arg(long, value_delimiter = ',', value_parser = pair)]
    pairs: Vec<[Rung; 2]>,
}

fn pair(text: &str) -> Result<[Rung; 2], &'static str> {
    let rung = |number: &str| Rung::new(number.parse().ok()?);
    let pair =
        text.split_once(':').and_then(|(weaker, stronger)| Some([rung(weaker)?, rung(stronger)?]));
    pair.filter(|[weaker, stronger]| weaker < stronger)
        .ok_or("a pair is two rungs, the weaker first, as in 2:7")
}

impl HeadStarts {
    /// Prints the figures for `crates/setup/src/even.rs`: the pairs' in the last column of a Markdown
    /// table, and then the ratings' worths.
    pub(crate) fn report<G: Playable>(&self) -> io::Result<()> {
        let (series, game) = (self.deals.series::<G>()?, GameId::of::<G>());
        println!("| Rungs | Head start | The weaker wins | Even at |\n|---|---|---|---|");
        let mut gaps = Vec::new();
        let rungs = Rung::all().filter(|&rung| rung <= Rung::HARD);
        let above =
            |weaker| rungs.clone().filter(move |&it| it > weaker).map(move |it| [weaker, it]);
        let all: Vec<[Rung; 2]> = rungs.clone().flat_map(above).collect();
        for &[weaker, stronger] in if self.pairs.is_empty() { &all } else { &self.pairs } {
            let given = Handicaps::of(game).between_rungs(weaker, stronger);
            let (wins, lead) = play::<G>(series, [weaker, stronger], given);
            let even = f64::from(given) - lead;
            println!(
                "| {} and {} | {given} | {wins} | {even:.1} |",
                weaker.number(),
                stronger.number()
            );
            gaps.push(([weaker, stronger], Handicaps::of(game).gap_for(even as f32).into()));
        }
        let figure = |(rung, points)| format!("({}, {points:.1})", game.rating_of(rung));
        println!("\n[{}]", fitted(&gaps).into_iter().map(figure).collect::<Vec<_>>().join(", "));
        Ok(())
    }
}

/// The weaker rung's wins, and its lead in the middle games: the mean of the middle half.
fn play<G: Playable>(series: Match, rungs: [Rung; 2], points: u8) -> (Share, f64) {
    let options = series.options.with_head_start::<G>(Seat::FIRST, Gift::POINTS, points.into());
    let series = Match { options: options.expect("a suggestion is within the limit"), ..series };
    let [weaker, stronger] = rungs.map(|rung| Rival::from(Bot::Rung(rung)));
    let game = |number| {
        let played = series.game::<G>(&[&weaker, &stronger], number);
        let [own, other] = [0, 1].map(|place| Seat::ALL[usize::from(played.seated[0] != place)]);
        (played.end().points(own) - played.end().points(other), played.win_share(own))
    };
    let mut games: Vec<(i32, f64)> = (0..series.games).into_par_iter().map(game).collect();
    games.sort_by_key(|&(lead, _)| lead);
    let middle = &games[games.len() / 4..games.len() - games.len() / 4];
    let lead = middle.iter().map(|&(lead, _)| f64::from(lead)).sum::<f64>() / middle.len() as f64;
    (Share::of(games.iter().map(|(_, won)| won).sum(), series.games), lead)
}

/// A figure for each rung that has played, the lowest at 0, whose differences fit `gaps` by least squares.
fn fitted(gaps: &[([Rung; 2], f64)]) -> Vec<(Rung, f64)> {
    let rungs: Vec<Rung> =
        Rung::all().filter(|rung| gaps.iter().any(|(pair, _)| pair.contains(rung))).collect();
    let mut worth = vec![0.0; Rung::all().count()];
    for &rung in rungs.iter().cycle().take(1000 * rungs.len()) {
        let own = gaps.iter().filter(|(pair, _)| pair.contains(&rung));
        let implied = own.clone().map(|&([weaker, stronger], gap)| match rung == weaker {
            true => worth[stronger.index()] - gap,
            false => worth[weaker.index()] + gap,
        });
        worth[rung.index()] = implied.sum::<f64>() / own.count() as f64;
    }
    rungs.iter().map(|&rung| (rung, worth[rung.index()] - worth[rungs[0].index()])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_that_disagree_share_their_error() {
        let gaps = [("1:2", 10.0), ("2:5", 10.0), ("1:5", 23.0)]
            .map(|(text, gap)| (pair(text).unwrap(), gap));
        let worth: Vec<f64> = fitted(&gaps).iter().map(|(_, points)| points.round()).collect();
        assert_eq!(worth, [0.0, 11.0, 22.0]);
    }
}
