//! `study-lab`: mines the puzzles, plays the guides' experiments, and measures the review.

mod glen_more;
mod grades;
mod habits;
mod last_turns;
mod mining;
mod moai;

use cairn_arena::{Contender, play_game};
use cairn_bots::{Limit, think};
use cairn_core::{
    Bot, Game, Header, Name, Options, Player, PlayerKind, Random, Record, Seat, Seed,
};
use cairn_games::{GameId, with_game};
use clap::{Parser, ValueEnum};

use self::habits::Habit;
use crate::{Studied, Theme};

#[derive(Parser)]
#[command(about = "Mines puzzles, plays the guides' experiments, and measures the review")]
struct Call {
    job: Job,
    #[arg(long, value_parser = |name: &str| GameId::from_name(name).ok_or("no such game"))]
    game: GameId,
    /// How many games to play, or to print
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The first game's
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many searched puzzles a game may give
    #[arg(long, default_value_t = 2)]
    per_game: usize,
}

#[derive(Clone, ValueEnum)]
enum Job {
    /// Print games to mine, with the puzzles that can be proven
    Games,
    /// Read those or a file of puzzles, check its puzzles again, and add searched ones
    Mine,
    /// Print the figures of the strategy guide
    Figures,
    /// Tell how often a grade survives ten times the work
    Grades,
}

pub fn run() {
    let Call { job, game, games, seed, per_game } = Call::parse();
    with_game!(game, G => match job {
        Job::Games => mining::games::<G>(seed, games as usize),
        Job::Mine => mining::mine::<G>(per_game),
        Job::Figures => habits::figures::<G>(seed..seed + games),
        Job::Grades => grades::measure::<G>(seed..seed + games),
    });
}

type Moves<G> = Vec<<G as Game>::Move>;

/// What the lab needs to know of a game.
trait Subject: Studied {
    const HABITS: &[Habit<Self>];
    /// The win chance by which a solution must surely beat every other idea.
    const CLEAR: f32;

    fn options() -> Options {
        Options::default()
    }

    fn theme(&self, solution: &[Self::Move]) -> Theme;

    /// What it adds to a puzzle's rating that there is much to choose from, or much to do.
    fn intricacy(&self, solution: &[Self::Move]) -> f32;

    /// The finished `game` or a variation of it, up to a puzzle that can be proven, and its solution.
    fn provable(game: Record<Self>) -> Option<(Record<Self>, Option<Moves<Self>>)> {
        Some((game, None))
    }

    /// Whether `turn` is as good as `solution`, at a glance.
    fn solves(&self, solution: &[Self::Move], turn: &[Self::Move]) -> bool {
        Self::alike(solution, &turn[..if Self::HAS_SECRETS { 1 } else { turn.len() }])
    }

    /// The ids of the pieces whose owners' wins are counted.
    fn pieces(&self, _seat: Seat) -> Vec<&'static str> {
        Vec::new()
    }
}

fn level<G: Studied>(bot: Bot) -> impl Contender<G> {
    move |view: &G::View, _: Seat, random: &mut Random| think::<G>(view, bot, Limit::Work, random)
}

/// A whole game. Its seats are people's, so that whoever opens it can play them.
fn play<G: Subject>(players: &[&dyn Contender<G>], seed: u64) -> Record<G> {
    let person = Player { kind: PlayerKind::Human, name: Name::default() };
    let (seats, options) = (vec![person; players.len()], G::options());
    let header = Header { players: seats, options, seed: Some(Seed(seed)), id: None };
    let mut record = Record::<G>::new(header).expect("there are two to five players");
    let moves = play_game(record.start(), players, Seed(seed), &mut Random::new(seed)).moves;
    extend(&mut record, &moves);
    record
}

fn extend<G: Studied>(record: &mut Record<G>, moves: &[G::Move]) {
    moves.iter().for_each(|&mv| drop(record.play(mv).expect("it has been played before")));
}
