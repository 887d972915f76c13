//! Trains Moai's net, and studies the game with the players that use it.

mod balance;
mod calibration;
mod episode;
mod learner;
mod plans;
mod study;
mod train;

use std::io;

use clap::Parser;

use self::study::Study;

/// Trains Moai's computer players, and studies the game's balance with them.
#[derive(Parser)]
#[command(name = "moai-lab")]
enum Call {
    /// Train the net by self-play, on one core
    Train(train::Training),
    /// Tell what games of `hard` against itself are like
    Balance(Study),
    /// Play one-track plans against `hard`
    Plans(Study),
    /// Compare the review's win chances with the results
    Calibration(Study),
}

/// Runs the call on the command line.
pub fn run() -> io::Result<()> {
    match Call::parse() {
        Call::Train(training) => training.run()?,
        Call::Balance(study) => balance::report(&study),
        Call::Plans(study) => plans::report(&study),
        Call::Calibration(study) => calibration::report(&study),
    }
    Ok(())
}
