use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cairn_core::{Link, MAX_INPUT_BYTES, message};
use cairn_games::{AnyRecord, GameId, link_in, with_game};

use crate::coach::shipped_puzzles;
use crate::failure::Failure;
use crate::words::say;

#[derive(clap::Args)]
pub(crate) struct Input {
    #[arg(help = say(message!("cli-help-file")))]
    file: PathBuf,
}

impl Input {
    pub(crate) fn read(&self) -> Result<AnyRecord, Failure> {
        let bytes = contents(&self.file)?;
        puzzle_in(&bytes)
            .map_or_else(|| AnyRecord::read(&bytes), Ok)
            .map_err(|error| Failure::Record(error.into()))
    }
}

/// Of a file, of standard input for `-`, or of a link in a file's place.
pub(crate) fn contents(file: &Path) -> Result<Vec<u8>, Failure> {
    let argument = file.as_os_str().as_encoded_bytes();
    let bytes = match File::open(file) {
        _ if argument == b"-" => read_enough(io::stdin().lock()),
        Ok(file) => read_enough(file),
        Err(_) if is_link(argument) => Ok(argument.to_vec()),
        Err(error) => Err(error),
    };
    bytes.map_err(|error| Failure::unreadable(file, &error))
}

/// The game up to the puzzle that `bytes` link to.
fn puzzle_in(bytes: &[u8]) -> Option<AnyRecord> {
    let Link::Puzzle { game, name } = link_in(bytes)? else { return None };
    let game = GameId::from_name(&game)?;
    with_game!(game, G => Some(shipped_puzzles(game).find(&name)?.record::<G>()?.into()))
}

/// A damaged link counts, so that its own refusal is shown and not "no such file".
fn is_link(argument: &[u8]) -> bool {
    !matches!(Link::find(argument), Ok(None))
}

/// One byte more than the readers take is enough for them to refuse input that never ends.
fn read_enough(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
