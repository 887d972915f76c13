use cairn_arena::{Match, Standing};
use cairn_bots::Playable;
use cairn_core::{Game, message};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::call::Format;
use crate::entrant::{Entrant, contenders, tell_resignations};
use crate::failure::Failure;
use crate::table::Table;
use crate::views::Shown;
use crate::words::{self, tell};

#[derive(Serialize)]
struct Report {
    games: u32,
    players: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    bot: String,
    win_share: f64,
    low: f64,
    high: f64,
    mean_points: f64,
    ms_per_turn: f64,
}

pub(crate) fn arena<G: Playable + Shown>(
    table: &Table,
    games: u32,
    seed: u64,
    format: Format,
) -> Result<String, Failure> {
    let entrants = table.entrants::<G>()?;
    let series = Match { games, seed, options: table.options::<G>()? };
    if !(games as usize).is_multiple_of(entrants.len()) {
        tell(message!("cli-uneven-rotation", seats = entrants.len()));
    }
    let bar = progress_bar(games);
    let standings = series.play::<G>(&contenders(&entrants), |played| {
        bar.suspend(|| tell_resignations(played, &entrants));
        bar.inc(1);
    });
    bar.finish_and_clear();
    let report = Report { games, players: entrants.iter().zip(standings).map(Row::new).collect() };
    Ok(if format.json { words::json(&report) } else { report.table() })
}

/// Drawn on standard error, and only if that is a terminal.
pub(crate) fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}");
    let bar = ProgressBar::new(games.into()).with_style(style.expect("the template is sound"));
    bar.tick();
    bar
}

impl Row {
    fn new<G: Game>((entrant, standing): (&Entrant<G>, Standing)) -> Self {
        let Standing { wins, mean_points, ms_per_turn } = standing;
        let bot = entrant.label.clone();
        Self { bot, win_share: wins.mean, low: wins.low, high: wins.high, mean_points, ms_per_turn }
    }

    fn cells(&self) -> [String; 5] {
        [
            self.bot.clone(),
            format!("{:.1}%", self.win_share * 100.0),
            format!("{:.1}-{:.1}%", self.low * 100.0, self.high * 100.0),
            format!("{:.1}", self.mean_points),
            format!("{:.2}", self.ms_per_turn),
        ]
    }
}

impl Report {
    fn table(&self) -> String {
        let headings = [
            message!("cli-column-player"),
            message!("cli-column-wins", games = self.games),
            message!("cli-column-interval"),
            message!("cli-column-points"),
            message!("cli-column-time"),
        ];
        words::table(headings, self.players.iter().map(Row::cells))
    }
}
