//! Who sits at the table of `cairn play` and `cairn arena`.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use cairn_arena::{Contender, Played};
use cairn_bots::Playable;
use cairn_core::{Game, Player, message};

use crate::computer::{Computer, Time};
use crate::failure::Failure;
use crate::program::Program;
use crate::views::Shown;
use crate::words::tell;

const EXEC: &str = "exec:";

/// As `--seats` names it.
#[derive(Clone)]
pub(crate) enum Named {
    Computer(Computer),
    Program(PathBuf),
}

impl FromStr for Named {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim_start().strip_prefix(EXEC) {
            Some(path) => Ok(Self::Program(path.into())),
            None => text.parse().map(Self::Computer),
        }
    }
}

pub(crate) struct Entrant<G: Game> {
    /// As a report names it.
    pub(crate) label: String,
    /// As a record names it.
    pub(crate) player: Player,
    contender: Box<dyn Contender<G>>,
}

impl<G: Playable + Shown> Entrant<G> {
    pub(crate) fn new(named: &Named, time: Time, patience: Duration) -> Result<Self, Failure> {
        Ok(match named {
            Named::Computer(computer) => {
                let computer = computer.or_timed(time).for_game::<G>()?;
                Self {
                    label: computer.to_string(),
                    player: computer.player(),
                    contender: Box::new(computer),
                }
            }
            Named::Program(path) => {
                let (program, label) =
                    (Program::new(path.clone(), patience)?, format!("{EXEC}{}", path.display()));
                Self { label, player: program.player(), contender: Box::new(program) }
            }
        })
    }
}

pub(crate) fn contenders<G: Game>(entrants: &[Entrant<G>]) -> Vec<&dyn Contender<G>> {
    entrants.iter().map(|entrant| &*entrant.contender).collect()
}

pub(crate) fn tell_resignations<G: Game>(played: &Played<G>, entrants: &[Entrant<G>]) {
    for (seat, cause) in &played.resignations {
        let bot = entrants[played.seated[seat.index()]].label.as_str();
        tell(message!("cli-bot-resigns", bot = bot, seat = seat.number(), cause = cause.clone()));
    }
}
