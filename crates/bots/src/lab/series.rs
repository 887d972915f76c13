//! A match that tells its totals as it goes, and can go on after an interruption.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use cairn_arena::{Contender, Match, Played, Share};
use cairn_core::Options;
use rayon::prelude::*;

use super::rival::Rival;
use super::{Subject, invalid, read};

const GAMES_PER_REPORT: usize = 20;
/// A player's win share, points, turns and milliseconds, before its [`Subject::MEASURES`].
const COMMON_FIGURES: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Series<G: Subject> {
    /// Any player of `cairn`, `released`, or a check that the docs name; `:MS` gives it a time
    #[arg(num_args = 2..=5, required = true)]
    seats: Vec<Rival<G>>,
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// As in a record. Moai plays `standard` unless one names a set of numbers, or is `plain`
    #[arg(long, value_delimiter = ',', value_parser = G::option)]
    option: Vec<&'static str>,
    /// Weights for the levels to play with, in place of the shipped ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A file to note each game in. The same call again plays only the games that it lacks
    #[arg(long)]
    checkpoint: Option<PathBuf>,
}

/// A game's number, then the figures of each player.
type Row = Vec<f64>;

impl<G: Subject> Series<G> {
    pub(crate) fn play(&self) -> io::Result<()> {
        if let Some(path) = &self.weights {
            crate::weights::ON_TRIAL.get_or_init({
                let weights = G::read_weights(path)?;
                || weights
            });
        }
        let (rows, file) = match &self.checkpoint {
            Some(path) => self.resume(path).map(|(rows, file)| (rows, Some(file)))?,
            None => (Vec::new(), None),
        };
        let is_played = |number: &u32| rows.iter().any(|row| row[0] == f64::from(*number));
        let numbers: Vec<u32> = (0..self.games).filter(|number| !is_played(number)).collect();
        let series =
            Match { games: self.games, seed: self.seed, options: G::options(&self.option) };
        let contenders: Vec<_> = self.seats.iter().map(|seat| seat as &dyn Contender<G>).collect();
        let rows = Mutex::new(rows);
        numbers.into_iter().par_bridge().try_for_each(|number| {
            let row = row(number, &series.game(&contenders, number), series.options);
            let line = row.iter().map(f64::to_string).collect::<Vec<_>>().join(" ") + "\n";
            let mut rows = rows.lock().expect("no game panics");
            rows.push(row);
            if rows.len().is_multiple_of(GAMES_PER_REPORT) {
                eprintln!("{} games: {} {}", rows.len(), self.seats[0].name, Self::wins(&rows, 0));
            }
            file.as_ref().map_or(Ok(()), |mut file| file.write_all(line.as_bytes()))
        })?;
        self.report(&rows.into_inner().expect("no game panics"));
        Ok(())
    }

    fn resume(&self, path: &Path) -> io::Result<(Vec<Row>, File)> {
        let names: Vec<_> = self.seats.iter().map(|seat| &seat.name).collect();
        let Self { seed, option, weights, .. } = self;
        let call = format!("{} {names:?}, seed {seed}, {option:?}, {weights:?}\n", G::NAME);
        if !path.exists() {
            std::fs::write(path, &call)?;
        }
        let length = 1 + self.seats.len() * (COMMON_FIGURES + G::MEASURES.len());
        let row = |line: &str| {
            let row: Option<Row> = line.split(' ').map(|figure| figure.parse().ok()).collect();
            row.filter(|row| row.len() == length)
        };
        let text = String::from_utf8_lossy(&read(path)?).into_owned();
        let rows: Option<Vec<Row>> =
            text.strip_prefix(&call).and_then(|lines| lines.lines().map(row).collect());
        let mut rows =
            rows.ok_or_else(|| invalid(path, "this is not a checkpoint of the same call"))?;
        rows.retain(|row| row[0] < f64::from(self.games));
        Ok((rows, File::options().append(true).open(path)?))
    }

    fn total(rows: &[Row], place: usize, figure: usize) -> f64 {
        rows.iter().map(|row| row[1 + place * (COMMON_FIGURES + G::MEASURES.len()) + figure]).sum()
    }

    fn wins(rows: &[Row], place: usize) -> Share {
        Share::of(Self::total(rows, place, 0), rows.len() as u32)
    }

    fn report(&self, rows: &[Row]) {
        for (place, seat) in self.seats.iter().enumerate() {
            let mean = |figure| Self::total(rows, place, figure) / rows.len().max(1) as f64;
            let (wins, points, ms) = (Self::wins(rows, place), mean(1), mean(3) / mean(2).max(1.0));
            println!("{:12} {wins}  {points:.1} points  {ms:.2} ms a turn", seat.name);
            let measure = |(name, figure)| format!("{:.1} {name}", mean(figure));
            let style: Vec<_> = G::MEASURES.iter().zip(COMMON_FIGURES..).map(measure).collect();
            println!("{:12} a game: {}", "", style.join(", "));
        }
    }
}

fn row<G: Subject>(number: u32, played: &Played<G>, options: Options) -> Row {
    let mut seats: Vec<_> = played.end.players().seats().collect();
    seats.sort_by_key(|seat| played.seated[seat.index()]);
    let mut row = vec![number.into()];
    for seat in seats {
        let (points, effort) = (played.end.points(seat).into(), played.effort[seat]);
        let ms = effort.cpu_time.as_micros() as f64 / 1000.0;
        row.extend([played.win_share(seat), points, effort.turns.into(), ms]);
        row.extend(G::measure(played, seat, options).into_iter().map(|count| count as f64));
    }
    row
}
