//! The games that a call asks for.

use std::io;

use cairn_arena::{Contender, Match, Played, play_game};
use cairn_core::{Game, Options, PlayerCount, Random, Seed};
use rayon::prelude::*;

use crate::rival::Rival;

#[derive(clap::Args)]
pub(crate) struct Deals {
    /// Of each match
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// As in a record. Moai plays `standard` unless one names a set of numbers, or is `plain`
    #[arg(long, value_delimiter = ',')]
    option: Vec<String>,
}

impl Deals {
    pub(crate) fn series<G: Game>(&self) -> io::Result<Match> {
        Ok(Match { games: self.games, seed: self.seed, options: options::<G>(&self.option)? })
    }
}

#[derive(clap::Args)]
pub(crate) struct Tables {
    #[command(flatten)]
    pub(crate) deals: Deals,
    /// The numbers of players, each of which gets all the games
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5", value_parser = player_count)]
    pub(crate) players: Vec<PlayerCount>,
}

#[derive(clap::Args)]
pub(crate) struct SelfPlay {
    /// It plays every seat
    #[arg(long, default_value = "hard")]
    pub(crate) player: Rival,
    #[command(flatten)]
    pub(crate) tables: Tables,
}

pub(crate) fn player_count(text: &str) -> Result<PlayerCount, &'static str> {
    text.parse().ok().and_then(PlayerCount::new).ok_or("a game has 2 to 5 players")
}

/// Those named. A game that has sets of numbers gets the standard one, unless another is named.
pub(crate) fn options<G: Game>(names: &[String]) -> io::Result<Options> {
    let standard = Options::default().with::<G>("standard");
    let names_a_set = names.iter().any(|name| name == "plain" || name == "tuned");
    let usual = standard.filter(|_| !names_a_set).unwrap_or_default();
    let mut named = names.iter().filter(|name| *name != "plain" || standard.is_none());
    named.try_fold(usual, |options, name| {
        let unknown = || io::Error::other(format!("{} has no option {name}", G::NAME));
        options.with::<G>(name).ok_or_else(unknown)
    })
}

/// What `note` makes of each game of `player` against itself, each on a deal of its own.
pub(crate) fn self_play<G: Game, T: Send>(
    series: Match,
    player: &dyn Contender<G>,
    players: PlayerCount,
    note: impl Fn(&Played<G>) -> T + Sync,
) -> Vec<T> {
    let seats = vec![player; players.get()];
    let game = |deal| note(&series.game(&seats, deal * players.get() as u32));
    (0..series.games).into_par_iter().map(game).collect()
}

/// The seeds of a study that gives each game a table of its own.
pub(crate) fn seeds(series: Match) -> impl Iterator<Item = u64> + Clone {
    (series.seed..).take(series.games as usize)
}

pub(crate) fn play<G: Game>(
    players: &[&dyn Contender<G>],
    options: Options,
    seed: u64,
) -> Played<G> {
    play_game(players, options, Seed(seed), &mut Random::new(seed))
}
