//! The `cairn` command. `docs/command.md` is its manual.

mod arena;
mod bench;
mod call;
mod challenges;
mod coach;
mod computer;
mod entrant;
mod failure;
mod input;
mod play;
mod process;
mod program;
mod replay;
mod table;
mod views;
mod words;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use cairn_core::{Game, message};
use cairn_games::{with_game, with_record};
use clap::Parser;

use call::Call;
use failure::Failure;

fn main() -> ExitCode {
    match answer(Call::parse()).and_then(|answer| print(&answer)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// All that goes to standard output, so that a call that fails prints nothing there.
fn answer(call: Call) -> Result<String, Failure> {
    Ok(match call {
        Call::Replay { input, format } => {
            with_record!(&input.read()?, record => replay::replay(record, format))
        }
        Call::Moves { input } => {
            with_record!(input.read()?, record => lines(record.position().legal_moves()))
        }
        Call::Play { table, seed } => {
            let table = table.read()?;
            let seed = seed.or(table.seed).ok_or_else(|| table::lacking("--seed"))?;
            with_game!(table.game, G => play::play::<G>(&table, seed)?)
        }
        Call::Think { input, bot, time, seed } => {
            with_record!(input.read()?, record => {
                lines(play::think(&record, bot.or_timed(time), seed)?)
            })
        }
        Call::Arena { table, games, seed, format } => {
            let table = table.read()?;
            let seed = seed.or(table.seed).unwrap_or(0);
            with_game!(table.game, G => arena::arena::<G>(&table, games, seed, format)?)
        }
        Call::Link { input, base } => {
            with_record!(input.read()?, record => lines([record.link(&base)]))
        }
        Call::Record { input } => with_record!(input.read()?, record => record.to_string()),
        Call::Hint { input, format } => {
            with_record!(&input.read()?, record => coach::hint(record, format))
        }
        Call::Review { input, format } => {
            with_record!(&input.read()?, record => coach::review(record, format))
        }
        Call::Puzzles { game, format } => with_game!(game, G => coach::puzzles::<G>(format)),
        Call::Challenges { game, format } => with_game!(game, G => challenges::list::<G>(format)),
        Call::Attempt { input, format } => {
            with_record!(input.read()?, record => challenges::attempt(record, format)?)
        }
        Call::Bench { ms, format } => bench::bench(ms, format),
    })
}

fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

fn print(answer: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(answer.as_bytes()).and_then(|()| output.flush()) {
        // A reader such as `head` leaves once it has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Call(message!("cli-cannot-write", cause = error.to_string())))
        }
        _ => Ok(()),
    }
}
