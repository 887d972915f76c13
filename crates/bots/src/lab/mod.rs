//! The commands that train a game's players and measure them. Each game's lab has all of these.

mod calibration;
pub(crate) mod rival;
mod series;
mod speed;
pub(crate) mod training;

use std::path::Path;
use std::{fs, io};

use cairn_arena::Played;
use cairn_core::{Bot, Options, PlayerCount, Seat};

use self::rival::Strategy;
use crate::Playable;
use crate::search::Method;

#[derive(clap::Subcommand)]
pub(crate) enum Measuring<G: Subject> {
    /// Play a match, also with players that `cairn` does not have, and tell how each plays
    Match(series::Series<G>),
    /// Compare the review's win chances with how games of one player against itself end
    #[command(alias = "calibration")]
    Calibrate(calibration::Calibration<G>),
    /// Time the search of `expert` beside the released one
    Bench(speed::Speed),
}

impl<G: Subject> Measuring<G> {
    pub(crate) fn run(&self) -> io::Result<()> {
        match self {
            Self::Match(series) => series.play()?,
            Self::Calibrate(calibration) => calibration.report(),
            Self::Bench(speed) => speed.report::<G>(),
        }
        Ok(())
    }
}

/// What the lab needs to know of a game.
pub(crate) trait Subject: Playable + Send + Sync + 'static {
    /// What a match counts, to tell how each side played.
    const MEASURES: &[&str];

    fn measure(played: &Played<Self>, seat: Seat, options: Options) -> Vec<usize>;

    /// The frozen search of release 1.0, for `hard` or `expert`.
    fn released(level: Bot) -> Method<Self>;

    /// A player that only this game's lab has.
    fn check(_name: &str) -> Option<Strategy<Self>> {
        None
    }

    /// The bytes of a file, if they are weights for this game's net.
    fn read_weights(path: &Path) -> io::Result<Vec<u8>>;

    fn option(name: &str) -> Result<&'static str, &'static str> {
        Self::OPTIONS.iter().copied().find(|known| *known == name).ok_or("there is no such option")
    }

    fn options(names: &[&'static str]) -> Options {
        with_options::<Self>(names.iter().copied())
    }
}

pub(crate) fn with_options<G: Subject>(names: impl Iterator<Item = &'static str>) -> Options {
    names.fold(Options::default(), |options, name| options.with::<G>(name).unwrap_or(options))
}

pub(crate) fn player_count(text: &str) -> Result<PlayerCount, &'static str> {
    text.parse().ok().and_then(PlayerCount::new).ok_or("a game has 2 to 5 players")
}

/// Each turn of a game, and the position before it.
pub(crate) fn turns<G: Subject>(played: &Played<G>, options: Options) -> Vec<(G, &[G::Move])> {
    let (mut game, mut turns) = (G::new(played.end.players(), options), Vec::new());
    let mut left = &played.moves[..];
    while !left.is_empty() {
        let before = game.clone();
        let last = left.iter().position(|&mv| {
            game.play(mv).expect("the game was played");
            G::ends_turn(mv) || game.next() != before.next()
        });
        let turn;
        (turn, left) = left.split_at(last.map_or(left.len(), |last| last + 1));
        turns.extend(before.next().seat().map(|_| (before, turn)));
    }
    turns
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(|error| invalid(path, &error.to_string()))
}

fn invalid(path: &Path, cause: &str) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}
