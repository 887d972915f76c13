//! The command that trains Glen More's weights, and checks the players that use them.

mod checks;
mod lessons;
mod released;
mod self_play;
mod style;

use std::io;
use std::path::Path;

use cairn_arena::Played;
use cairn_core::{Bot, Options, Seat};
use cairn_glen_more::GlenMore;
use clap::Parser;

use super::net::{BLOCKS, ROWS};
use crate::lab::rival::Strategy;
use crate::lab::training::{Training, read_net};
use crate::lab::{Measuring, Subject};
use crate::search::Method;

/// Trains and checks Glen More's computer players.
#[derive(Parser)]
#[command(name = "glen-more-lab")]
enum Call {
    /// Train the net by self-play, on one core. Without --to, it overwrites the shipped weights
    Train(Training),
    #[command(flatten)]
    Measure(Measuring<GlenMore>),
}

/// Runs the call on the command line.
pub fn run() -> io::Result<()> {
    match Call::parse() {
        Call::Train(training) => training.run(&self_play::SelfPlay),
        Call::Measure(measuring) => measuring.run(),
    }
}

impl Subject for GlenMore {
    const MEASURES: &[&str] = &style::MEASURES;

    fn measure(played: &Played<Self>, seat: Seat, options: Options) -> Vec<usize> {
        style::measure(played, seat, options).into()
    }

    fn released(level: Bot) -> Method<Self> {
        released::method(if level == Bot::Expert { 1600 } else { 0 })
    }

    fn check(name: &str) -> Option<Strategy<Self>> {
        checks::named(name)
    }

    fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
        Ok(read_net::<BLOCKS>(path, ROWS)?.to_bytes())
    }
}
