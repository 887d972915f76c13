//! The command that trains Glen More's weights, and checks the players that use them.

mod calibration;
mod learner;
mod rivals;
mod self_play;
mod style;

use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, io};

use cairn_arena::{Contender, Match, Played, Share};
use cairn_core::{Game, Options, PlayerCount};
use cairn_glen_more::{GlenMore, Move};
use clap::Parser;

use self::rivals::Rival;
use crate::Playable;

const GAMES_PER_REPORT: u32 = 20;

/// Trains and checks Glen More's computer players.
#[derive(Parser)]
#[command(name = "glen-more-lab")]
enum Call {
    /// Learns weights from nothing, by self-play on one core
    Train {
        /// Where to write them
        #[arg(default_value = "crates/bots/src/glen_more/net/weights.bin")]
        file: PathBuf,
        #[arg(long, default_value_t = 150_000)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays a match, with players that the `cairn` command does not have, and tells how each plays
    Match {
        /// Any player of `cairn`, or `whisky`, `fairs`, `tiny`, `by-hand` or `quarter`; `:MS` gives it a time
        #[arg(num_args = 2..=5, required = true)]
        seats: Vec<Rival>,
        #[arg(long, default_value_t = 400)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Compares the review's win chances with how games of one player against itself end
    Calibrate {
        #[arg(long, default_value = "hard")]
        player: Rival,
        /// Caps the review of each turn at this many milliseconds
        #[arg(long, default_value_t = 150)]
        ms: u32,
        #[arg(long, default_value_t = 1000)]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// Runs the call on the command line.
pub fn run() -> io::Result<()> {
    match Call::parse() {
        Call::Train { file, games, seed } => fs::write(file, self_play::train(games, seed))?,
        Call::Match { seats, games, seed } => play_match(&seats, games, seed),
        Call::Calibrate { player, ms, games, seed } => {
            calibration::check(&player, ms.into(), games, seed)
        }
    }
    Ok(())
}

fn play_match(seats: &[Rival], games: u32, seed: u64) {
    let contenders: Vec<_> = seats.iter().map(|seat| seat as &dyn Contender<GlenMore>).collect();
    let styles = style::Styles::new(seats.len());
    let so_far = Mutex::new((0, 0.0));
    let on_game = |played: &Played<GlenMore>| {
        styles.add(played);
        let first = played.end.players().seats().find(|seat| played.seated[seat.index()] == 0);
        let (count, wins) = &mut *so_far.lock().expect("no game panics");
        *count += 1;
        *wins += first.map_or(0.0, |seat| played.win_share(seat));
        if *count % GAMES_PER_REPORT == 0 {
            eprintln!("{count} games: {} {}", seats[0].name, Share::of(*wins, *count));
        }
    };
    let standings = Match { games, seed, options: Options::default() }.play(&contenders, on_game);
    for (place, (seat, standing)) in seats.iter().zip(standings).enumerate() {
        let (wins, points, ms) = (standing.wins, standing.mean_points, standing.ms_per_turn);
        println!("{:12} {wins}  {points:.1} points  {ms:.2} ms a turn", seat.name);
        println!("{:12} a game: {}", "", styles.describe(place, games));
    }
}

/// Takes the player counts in turn.
fn players_of_game(number: u32) -> PlayerCount {
    PlayerCount::ALL[[0, 1, 0, 2, 3][number as usize % 5]]
}

/// Each turn of a game without options, and the position before it.
fn turns(played: &Played<GlenMore>) -> impl Iterator<Item = (GlenMore, &[Move])> {
    let mut game = GlenMore::new(played.end.players(), Options::default());
    let is_chance = |mv: &Move| matches!(mv, Move::Draw(_) | Move::Roll(_));
    let runs = played.moves.chunk_by(move |one, next| is_chance(one) == is_chance(next));
    runs.filter_map(move |moves| {
        let before = game;
        moves.iter().for_each(|&mv| Playable::apply(&mut game, mv));
        before.next().seat().map(|_| (before, moves))
    })
}
