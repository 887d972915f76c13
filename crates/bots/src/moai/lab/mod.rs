//! Trains Moai's net, and studies the game with the players that use it.

mod balance;
mod episode;
mod guessing;
mod plans;
mod released;
mod self_play;
mod study;

use std::io;
use std::path::Path;

use cairn_arena::Played;
use cairn_core::{Bot, Game, Options, Seat};
use cairn_moai::{Moai, Move, Numbers};
use clap::Parser;

use self::self_play::SelfPlay;
use self::study::Study;
use super::net::{BLOCKS, ROWS};
use crate::lab::training::{Training, read_net};
use crate::lab::{Measuring, Subject, with_options};
use crate::search::Method;

/// Names the set of numbers that has no option in a record.
const PLAIN: &str = "plain";

/// Trains Moai's computer players, and studies the game's balance with them.
#[derive(Parser)]
#[command(name = "moai-lab")]
enum Call {
    /// Train the net by self-play, on one core. It first imitates weights of release 1.0 in --from
    Train {
        #[command(flatten)]
        training: Training,
        /// The sets of numbers to train on. One that is named twice comes up twice as often
        #[arg(long, value_delimiter = ',', default_value = "standard", value_parser = numbers)]
        option: Vec<&'static Numbers>,
        /// The points that a move may cost for each factor e less in its odds, at first and at last
        #[arg(long, num_args = 2, default_values_t = [0.6, 0.1])]
        temperature: Vec<f32>,
    },
    #[command(flatten)]
    Measure(Measuring<Moai>),
    /// Tell what games of `hard` against itself are like
    Balance(Study),
    /// Play one-track plans against `hard`
    Plans(Study),
}

/// Runs the call on the command line.
pub fn run() -> io::Result<()> {
    match Call::parse() {
        Call::Train { training, option, temperature } => {
            let teacher = training.first_weights()?.and_then(|it| released::Net::from_bytes(&it));
            let temperatures = [temperature[0], temperature[1]];
            training.run(&SelfPlay { sets: option, temperatures, teacher })?;
        }
        Call::Measure(measuring) => measuring.run()?,
        Call::Balance(study) => balance::report(&study),
        Call::Plans(study) => plans::report(&study),
    }
    Ok(())
}

impl Subject for Moai {
    const MEASURES: &[&str] = &["statues", "workers", "bids above 0", "raids", "swaps"];

    fn measure(played: &Played<Self>, seat: Seat, options: Options) -> Vec<usize> {
        let turns = crate::lab::turns(played, options).into_iter();
        let own = turns.filter(|(before, _)| before.next().seat() == Some(seat));
        let moves: Vec<Move> = own.flat_map(|(_, turn)| turn).copied().collect();
        let count = |counts: fn(&Move) -> bool| moves.iter().filter(|mv| counts(mv)).count();
        vec![
            count(|mv| matches!(mv, Move::Carve(_))),
            played.end.position().clan(seat).living().into(),
            count(|mv| matches!(mv, Move::Bid(cards) if cards.total() > 0)),
            count(|mv| matches!(mv, Move::Raid(..))),
            count(|mv| matches!(mv, Move::Swap(..))),
        ]
    }

    fn released(level: Bot) -> Method<Self> {
        released::method(level)
    }

    fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
        Ok(read_net::<BLOCKS>(path, ROWS)?.to_bytes())
    }

    fn option(name: &str) -> Result<&'static str, &'static str> {
        let mut known = Self::OPTIONS.iter().copied().chain([PLAIN]);
        known.find(|known| *known == name).ok_or("Moai has no such option")
    }

    fn options(names: &[&'static str]) -> Options {
        let names_a_set = names.iter().any(|name| numbers(name).is_ok());
        let usual = Numbers::STANDARD.option.filter(|_| !names_a_set);
        with_options::<Self>(names.iter().copied().chain(usual))
    }
}

fn numbers(name: &str) -> Result<&'static Numbers, &'static str> {
    let set = Numbers::SETS.iter().copied().find(|set| set.option.unwrap_or(PLAIN) == name);
    set.ok_or("Moai has no such set of numbers")
}
