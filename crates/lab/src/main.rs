//! `cairn-lab`: trains the computer players, measures them and the coach, and mines puzzles.
//! `docs/lab.md` is its manual.

mod bank;
mod calibration;
mod challenges;
mod deals;
mod files;
mod glen_more;
mod grades;
mod habits;
mod head_starts;
mod mining;
mod mistakes;
mod moai;
mod other_cairn;
mod rival;
mod rungs;
mod series;
mod subject;
mod training;

use std::io;
use std::process::ExitCode;

use cairn_games::{GameId, with_game};
use clap::{Parser, Subcommand};

use crate::challenges::Challenged;
use crate::deals::Deals;

/// Trains Cairn's computer players, measures them and the coach, and mines puzzles
#[derive(Parser)]
#[command(name = "cairn-lab")]
struct Call {
    /// glen-more or moai
    #[arg(value_parser = |name: &str| GameId::from_name(name).ok_or("there is no such game"))]
    game: GameId,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Train the net by self-play, on one core
    Train(training::Training),
    /// Play a match, and tell how each side plays
    Match(series::Series),
    /// Compare players turn by turn, on a bank of positions
    Bank(bank::Bank),
    /// Measure the ladder's rungs, or tune them
    Rungs(rungs::Rungs),
    /// Play rungs against each other with the suggested head starts, and fit better ones
    HeadStarts(head_starts::HeadStarts),
    /// Compare the coach's win chances with how games end
    Calibrate(deals::SelfPlay),
    /// Count the grades that the coach gives a player
    Mistakes(deals::SelfPlay),
    /// Tell how often a grade survives ten times the work
    Grades(Deals),
    /// Print the figures of the strategy guide
    Figures(Deals),
    /// Print games to mine, with the puzzles that can be proven
    Games(Deals),
    /// Read those or a file of puzzles, check its puzzles again, and add searched ones
    Mine {
        /// How many searched puzzles a game may give
        #[arg(long, default_value_t = 2)]
        per_game: usize,
    },
    /// Find, prove and grade the challenges of the journey
    Challenges(challenges::Challenges),
    /// Moai: tell what games of `hard` against itself are like
    Balance(deals::Tables),
    /// Moai: play one-track plans against `hard`
    Plans(deals::Tables),
}

fn main() -> ExitCode {
    let call = Call::parse();
    let ran = with_game!(call.game, G => run::<G>(&call.task));
    ran.inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run<G: Challenged>(task: &Task) -> io::Result<()> {
    let is_moai = GameId::of::<G>() == GameId::Moai;
    match task {
        Task::Train(training) => training.run::<G>()?,
        Task::Match(series) => series.play::<G>()?,
        Task::Bank(bank) => bank.compare::<G>()?,
        Task::Rungs(rungs) => rungs.run::<G>()?,
        Task::HeadStarts(pairs) => pairs.report::<G>()?,
        Task::Calibrate(games) => calibration::report::<G>(games)?,
        Task::Mistakes(games) => mistakes::report::<G>(games)?,
        Task::Grades(deals) => grades::measure::<G>(deals.series::<G>()?),
        Task::Figures(deals) => habits::figures::<G>(deals.series::<G>()?),
        Task::Games(deals) => mining::games::<G>(deals.series::<G>()?),
        Task::Mine { per_game } => mining::mine::<G>(*per_game),
        Task::Challenges(challenges) => challenges.run::<G>()?,
        Task::Balance(tables) if is_moai => moai::balance::report(tables)?,
        Task::Plans(tables) if is_moai => moai::plans::report(tables)?,
        Task::Balance(_) | Task::Plans(_) => {
            return Err(io::Error::other("only Moai has this study"));
        }
    }
    Ok(())
}
