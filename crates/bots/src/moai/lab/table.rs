//! The games that a study plays.

use cairn_arena::{Contender, Match, Played};
use cairn_core::{Bot, Options, PlayerCount, Random, Seat};
use cairn_moai::{Moai, Move, View};
use rayon::prelude::*;

use crate::{Limit, think};

#[derive(clap::Args)]
pub(super) struct Table {
    /// At each number of players
    #[arg(long)]
    pub(super) games: u32,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5", value_parser = player_count)]
    pub(super) players: Vec<PlayerCount>,
    /// As in a record
    #[arg(long, value_parser = option)]
    option: Option<Options>,
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
}

impl Table {
    pub(super) fn series(&self) -> Match {
        Match { games: self.games, seed: self.seed, options: self.option.unwrap_or_default() }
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

fn option(name: &str) -> Result<Options, &'static str> {
    Options::default().with::<Moai>(name).ok_or("Moai has no such option")
}
