//! The trusted seat: another `cairn` binary, which is handed the whole record for each turn.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use cairn_arena::{Contender, Seated};
use cairn_core::{Game, Message, Random, Record, Seat};

/// `expert:100@PATH`.
#[derive(Clone)]
pub(crate) struct OtherCairn {
    binary: PathBuf,
    /// As its `--bot` takes it.
    bot: String,
    since: Instant,
}

impl FromStr for OtherCairn {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (bot, binary) = text.split_once('@').ok_or(())?;
        Ok(Self { binary: binary.into(), bot: bot.to_owned(), since: Instant::now() })
    }
}

impl OtherCairn {
    fn turn<G: Game>(&self, record: &Record<G>, seed: u64) -> io::Result<Vec<G::Move>> {
        let mut command = Command::new(&self.binary);
        command.args(["think", "-", "--bot", &self.bot, "--seed", &seed.to_string()]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().expect("it is piped").write_all(record.to_string().as_bytes())?;
        let output = child.wait_with_output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let moves: Option<Vec<_>> = text.lines().map(|line| line.parse().ok()).collect();
        let moves = moves.filter(|moves| output.status.success() && !moves.is_empty());
        moves.ok_or_else(|| io::Error::other(format!("it gave no turn ({})", output.status)))
    }
}

impl<G: Game> Contender<G> for OtherCairn {
    fn think(&self, _: &G::View, _: Seat, _: &mut Random) -> Vec<G::Move> {
        unreachable!("it is asked once it is seated")
    }

    fn sit_down(&self) -> Box<dyn Seated<G> + '_> {
        Box::new(self.clone())
    }
}

impl<G: Game> Seated<G> for OtherCairn {
    /// A failure ends the run: a match with resignations in it would measure nothing.
    fn moves(
        &mut self,
        record: &Record<G>,
        _: Seat,
        random: &mut Random,
    ) -> Result<Vec<G::Move>, Message> {
        Ok(self.turn(record, random.next_u64()).unwrap_or_else(|error| {
            eprintln!("error: {}: {error}", self.binary.display());
            std::process::exit(1)
        }))
    }

    fn time(&self) -> Duration {
        self.since.elapsed()
    }
}
