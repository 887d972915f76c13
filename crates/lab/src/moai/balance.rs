//! What games of `hard` against itself are like.

use std::io;

use cairn_arena::Played;
use cairn_core::{Bot, BySeat, Game, PlayerCount, Record, Replayed, Seat};
use cairn_moai::{Moai, Move, Phase, Score};

use crate::deals::{Tables, self_play};
use crate::rival::Rival;

/// One game. Counts are over all its clans.
#[derive(Default)]
struct Tally {
    wins: BySeat<f64>,
    rounds: f64,
    moves: f64,
    statues: f64,
    statue_points: f64,
    worker_points: f64,
    wood_points: f64,
    /// The winner's lead over the second.
    margin: f64,
    /// Clans that had no living worker at some time.
    died_out: f64,
    starved: f64,
    bids: f64,
    bids_of_cards: f64,
}

impl Tally {
    fn of(played: &Played<Moai>) -> Self {
        let end = played.end().position();
        let sum =
            |part: fn(Score) -> u16| end.seats().map(|seat| f64::from(part(end.score(seat)))).sum();
        let mut points: Vec<i32> = end.seats().map(|seat| played.end().points(seat)).collect();
        points.sort_by_key(|&points| -points);
        let mut tally = Self {
            wins: BySeat::from_fn(|seat| played.win_share(seat)),
            rounds: end.island().round.into(),
            moves: played.record.moves().len() as f64,
            statue_points: sum(|score| score.standing + score.fallen),
            worker_points: sum(|score| score.workers),
            wood_points: sum(|score| score.wood),
            margin: (points[0] - points[1]).into(),
            ..Self::default()
        };
        tally.follow(&played.record);
        tally
    }

    fn follow(&mut self, record: &Record<Moai>) {
        let mut died_out = BySeat::<bool>::default();
        for Replayed { before, mv, after, .. } in record.replay() {
            match (mv, before.position().island().phase) {
                (Move::Carve(_), _) => self.statues += 1.0,
                (Move::Lose(_), Phase::Feed { .. }) => self.starved += 1.0,
                (Move::Bid(cards), _) => {
                    self.bids += 1.0;
                    self.bids_of_cards += f64::from(cards.total() > 0);
                }
                _ => {}
            }
            let position = after.position();
            position.seats().for_each(|seat| died_out[seat] |= position.clan(seat).living() == 0);
        }
        self.died_out = Seat::ALL.into_iter().map(|seat| f64::from(died_out[seat])).sum();
    }
}

/// Prints a Markdown table.
pub(crate) fn report(tables: &Tables) -> io::Result<()> {
    let (series, hard) = (tables.deals.series::<Moai>()?, Rival::from(Bot::Hard));
    println!(
        "| Players | Wins by seat, % | Rounds | Moves | Statues | Points a clan | \
         From statues, workers, wood, % | Winner's lead | Bids above 0 | Starved a clan | Clans dying out |"
    );
    println!("{}|", "|---".repeat(11));
    for &players in &tables.players {
        println!("| {} |", row(players, &self_play(series, &hard, players, Tally::of)).join(" | "));
    }
    Ok(())
}

fn row(players: PlayerCount, games: &[Tally]) -> [String; 11] {
    let mean = |of: &dyn Fn(&Tally) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let percents = |shares: Vec<f64>| {
        shares.iter().map(|share| format!("{:.0}", 100.0 * share)).collect::<Vec<_>>().join(", ")
    };
    let clans = players.get() as f64;
    let sources = [
        mean(&|game| game.statue_points),
        mean(&|game| game.worker_points),
        mean(&|game| game.wood_points),
    ];
    let points: f64 = sources.iter().sum();
    [
        players.get().to_string(),
        percents(players.seats().map(|seat: Seat| mean(&|game| game.wins[seat])).collect()),
        format!("{:.1}", mean(&|game| game.rounds)),
        format!("{:.0}", mean(&|game| game.moves)),
        format!("{:.1}", mean(&|game| game.statues)),
        format!("{:.1}", points / clans),
        percents(sources.iter().map(|source| source / points).collect()),
        format!("{:.1}", mean(&|game| game.margin)),
        format!("{:.0}%", 100.0 * mean(&|game| game.bids_of_cards) / mean(&|game| game.bids)),
        format!("{:.1}", mean(&|game| game.starved) / clans),
        format!("{:.1}%", 100.0 * mean(&|game| game.died_out) / clans),
    ]
}
