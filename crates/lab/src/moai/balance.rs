//! What games of `hard` against itself are like.

use std::io;

use cairn_bots::moai::census::{Census, Count};
use cairn_core::{Bot, PlayerCount};
use cairn_moai::Moai;

use crate::deals::{Tables, self_play};
use crate::rival::Rival;

/// Prints a Markdown table.
pub(crate) fn report(tables: &Tables) -> io::Result<()> {
    let (series, hard) = (tables.deals.series::<Moai>()?, Rival::from(Bot::Hard));
    println!(
        "| Players | Wins by seat, % | Rounds | Moves | Statues | Points a clan | \
         From statues, workers, wood, % | Winner's lead | Bids above 0 | Starved a clan | Clans dying out |"
    );
    println!("{}|", "|---".repeat(11));
    for &players in &tables.players {
        let games =
            self_play::<Moai, _>(series, &hard, players, |played| Census::of(&played.record));
        let census = games.into_iter().fold(Census::default(), |sum, game| sum + game);
        println!("| {} |", row(players, &census).join(" | "));
    }
    Ok(())
}

fn row(players: PlayerCount, census: &Census) -> [String; 11] {
    let mean = |count| census.mean(count);
    let percents = |shares: Vec<f32>| {
        shares.iter().map(|share| format!("{:.0}", 100.0 * share)).collect::<Vec<_>>().join(", ")
    };
    let clans = players.get() as f32;
    let sources = [Count::StatuePoints, Count::WorkerPoints, Count::WoodPoints].map(mean);
    let points: f32 = sources.iter().sum();
    [
        players.get().to_string(),
        percents(players.seats().map(|seat| census.win_share(seat)).collect()),
        format!("{:.1}", mean(Count::Rounds)),
        format!("{:.0}", mean(Count::Moves)),
        format!("{:.1}", mean(Count::Statues)),
        format!("{:.1}", points / clans),
        percents(sources.iter().map(|source| source / points).collect()),
        format!("{:.1}", mean(Count::Margin)),
        format!("{:.0}%", 100.0 * mean(Count::BidsOfCards) / mean(Count::Bids)),
        format!("{:.1}", mean(Count::Starved) / clans),
        format!("{:.1}%", 100.0 * mean(Count::DiedOut) / clans),
    ]
}
