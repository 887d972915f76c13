//! The games that a study plays.

use cairn_arena::{Contender, Match, Played};
use cairn_core::{Bot, Game, Options, PlayerCount, Random, Seat};
use cairn_moai::{Moai, Move, Numbers, View};
use rayon::prelude::*;

use crate::{Limit, think};

/// Names the set of numbers that has no option in a record.
const PLAIN: &str = "plain";

#[derive(clap::Args)]
pub(super) struct Study {
    /// At each number of players
    #[arg(long)]
    pub(super) games: u32,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5", value_parser = player_count)]
    pub(super) players: Vec<PlayerCount>,
    /// As in a record, or `plain`. Unless one names a set of numbers, `standard` is played
    #[arg(long, value_delimiter = ',', value_parser = option)]
    option: Vec<&'static str>,
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
}

impl Study {
    pub(super) fn series(&self) -> Match {
        let names_a_set = self.option.iter().any(|name| numbers(name).is_ok());
        let usual = Numbers::STANDARD.option.filter(|_| !names_a_set);
        let add = |options: Options, name| options.with::<Moai>(name).unwrap_or(options);
        let options = self.option.iter().copied().chain(usual).fold(Options::default(), add);
        Match { games: self.games, seed: self.seed, options }
    }

    /// What `note` makes of each game of `hard` against itself, each on a deal of its own.
    pub(super) fn self_play<T: Send>(
        &self,
        players: PlayerCount,
        note: impl Fn(&Played<Moai>) -> T + Sync,
    ) -> Vec<T> {
        let contenders: Vec<&dyn Contender<Moai>> = vec![&hard; players.get()];
        let game = |deal| note(&self.series().game(&contenders, deal * players.get() as u32));
        (0..self.games).into_par_iter().map(game).collect()
    }
}

pub(super) fn hard(view: &View, _: Seat, random: &mut Random) -> Vec<Move> {
    think::<Moai>(view, Bot::Hard, Limit::Work, random)
}

fn player_count(text: &str) -> Result<PlayerCount, &'static str> {
    text.parse().ok().and_then(PlayerCount::new).ok_or("a game has 2 to 5 players")
}

fn option(name: &str) -> Result<&'static str, &'static str> {
    let mut known = Moai::OPTIONS.iter().copied().chain([PLAIN]);
    known.find(|known| *known == name).ok_or("Moai has no such option")
}

pub(super) fn numbers(name: &str) -> Result<&'static Numbers, &'static str> {
    let set = Numbers::SETS.iter().copied().find(|set| set.option.unwrap_or(PLAIN) == name);
    set.ok_or("Moai has no such set of numbers")
}
