//! A match that tells its totals as it goes, and can go on after an interruption.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use cairn_arena::{Match, Played, Share};
use cairn_core::Seed;
use rayon::prelude::*;

use crate::deals::Deals;
use crate::files::{OTHER_CALL, notebook};
use crate::rival::player;
use crate::subject::Subject;

/// A purpose of the seed, after those of a match.
const SETS: u32 = 2;
const GAMES_PER_REPORT: usize = 20;
/// A player's win share, points, turns and milliseconds, before its [`Subject::MEASURES`].
const COMMON_FIGURES: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Series {
    /// Any player of `cairn`; `:MS` gives it a time, `+FILE` other weights, and `@PATH` takes it from another `cairn` binary
    #[arg(num_args = 2..=5, required = true)]
    seats: Vec<String>,
    #[command(flatten)]
    deals: Deals,
    /// Moai: give each deal numbers of its own, each within half of the standard one
    #[arg(long, conflicts_with = "option")]
    varied: bool,
    /// A file to note each game in. The same call again plays only the games that it lacks
    #[arg(long)]
    checkpoint: Option<PathBuf>,
}

/// A game's number, then the figures of each player.
type Row = Vec<f64>;

impl Series {
    pub(crate) fn play<G: Subject>(&self) -> io::Result<()> {
        let series = self.deals.series::<G>()?;
        let (rows, file) = self.resume::<G>(series)?;
        let is_played = |number: &u32| rows.iter().any(|row| row[0] == f64::from(*number));
        let numbers: Vec<u32> = (0..series.games).filter(|number| !is_played(number)).collect();
        let players =
            self.seats.iter().map(|name| player::<G>(name)).collect::<io::Result<Vec<_>>>()?;
        let contenders: Vec<_> = players.iter().map(Box::as_ref).collect();
        let rows = Mutex::new(rows);
        numbers.into_iter().par_bridge().try_for_each(|number| {
            let deal = &mut Seed(series.seed).stream(SETS, number / contenders.len() as u32);
            let options = self.varied.then(|| G::varied(deal)).flatten().unwrap_or(series.options);
            let row = row(number, &Match { options, ..series }.game(&contenders, number));
            let line = row.iter().map(f64::to_string).collect::<Vec<_>>().join(" ") + "\n";
            let mut rows = rows.lock().expect("no game panics");
            rows.push(row);
            if rows.len().is_multiple_of(GAMES_PER_REPORT) {
                eprintln!("{} games: {} {}", rows.len(), self.seats[0], Self::wins::<G>(&rows, 0));
            }
            file.as_ref().map_or(Ok(()), |mut file| file.write_all(line.as_bytes()))
        })?;
        self.report::<G>(&rows.into_inner().expect("no game panics"));
        Ok(())
    }

    fn resume<G: Subject>(&self, series: Match) -> io::Result<(Vec<Row>, Option<File>)> {
        let names = &self.seats;
        let Match { seed, options, .. } = series;
        let call = format!("{} {names:?}, seed {seed}, {options:?}, {}\n", G::NAME, self.varied);
        let (lines, file) = notebook(self.checkpoint.as_deref(), &call)?;
        let length = 1 + self.seats.len() * (COMMON_FIGURES + G::MEASURES.len());
        let row = |line: &str| {
            let row: Option<Row> = line.split(' ').map(|figure| figure.parse().ok()).collect();
            row.filter(|row| row.len() == length)
        };
        let rows: Option<Vec<Row>> = lines.lines().map(row).collect();
        let mut rows = rows.ok_or_else(|| io::Error::other(OTHER_CALL))?;
        rows.retain(|row| row[0] < f64::from(series.games));
        Ok((rows, file))
    }

    fn total<G: Subject>(rows: &[Row], place: usize, figure: usize) -> f64 {
        rows.iter().map(|row| row[1 + place * (COMMON_FIGURES + G::MEASURES.len()) + figure]).sum()
    }

    fn wins<G: Subject>(rows: &[Row], place: usize) -> Share {
        Share::of(Self::total::<G>(rows, place, 0), rows.len() as u32)
    }

    fn report<G: Subject>(&self, rows: &[Row]) {
        for (place, seat) in self.seats.iter().enumerate() {
            let mean = |figure| Self::total::<G>(rows, place, figure) / rows.len().max(1) as f64;
            let (wins, points, ms) =
                (Self::wins::<G>(rows, place), mean(1), mean(3) / mean(2).max(1.0));
            println!("{seat:12} {wins}  {points:.2} points  {ms:.2} ms a turn");
            let measure = |(name, figure)| format!("{:.1} {name}", mean(figure));
            let style: Vec<_> = G::MEASURES.iter().zip(COMMON_FIGURES..).map(measure).collect();
            println!("{:12} a game: {}", "", style.join(", "));
        }
    }
}

fn row<G: Subject>(number: u32, played: &Played<G>) -> Row {
    let mut seats: Vec<_> = played.end().players().seats().collect();
    seats.sort_by_key(|seat| played.seated[seat.index()]);
    let mut row = vec![number.into()];
    for seat in seats {
        let (points, effort) = (played.end().points(seat).into(), played.effort[seat]);
        let ms = effort.time.as_micros() as f64 / 1000.0;
        row.extend([played.win_share(seat), points, effort.turns.into(), ms]);
        row.extend(G::measure(played, seat).into_iter().map(|count| count as f64));
    }
    row
}
