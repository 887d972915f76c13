//! The games that a study plays.

use cairn_arena::{Contender, Match, Played};
use cairn_core::{Bot, PlayerCount, Random, Seat};
use cairn_moai::{Moai, Move, View};
use rayon::prelude::*;

use crate::lab::{Subject, player_count};
use crate::{Limit, think};

#[derive(clap::Args)]
pub(super) struct Study {
    /// At each number of players
    #[arg(long)]
    pub(super) games: u32,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5", value_parser = player_count)]
    pub(super) players: Vec<PlayerCount>,
    /// As in a record, or `plain`. Unless one names a set of numbers, `standard` is played
    #[arg(long, value_delimiter = ',', value_parser = Moai::option)]
    option: Vec<&'static str>,
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u64,
}

impl Study {
    pub(super) fn series(&self) -> Match {
        let options = Moai::options(&self.option);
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
