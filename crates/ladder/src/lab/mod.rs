//! `ladder-lab`: measures the rungs, and sets their dials.

mod habits;
mod tune;

use std::ops::RangeInclusive;
use std::sync::Mutex;

use cairn_arena::{Contender, Match, Played, Standing};
use cairn_bots::{Limit, Manner, Mannered};
use cairn_core::{Game, Options, Random, Seat};
use cairn_games::{GameId, with_game};
use clap::{Parser, Subcommand, value_parser};

pub use self::habits::Habits;
use crate::Rung;

/// The rating of the lowest rung, which anchors Cairn's scale.
const ANCHOR: f64 = 600.0;

#[derive(Parser)]
#[command(about = "Measures the rungs of a game's ladder, and sets their dials")]
struct Call {
    /// glen-more, or moai, which is played with its standard set
    #[arg(value_parser = |name: &str| GameId::from_name(name).ok_or("there is no such game"))]
    game: GameId,
    #[command(subcommand)]
    task: Task,
    /// Of each match
    #[arg(long, global = true, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, global = true, default_value_t = 1000)]
    seed: u64,
    /// The lowest rung to play
    #[arg(long, global = true, default_value_t = 1, value_parser = value_parser!(u8).range(1..=12))]
    from: u8,
    /// The highest rung to play
    #[arg(long, global = true, default_value_t = 12, value_parser = value_parser!(u8).range(1..=12))]
    to: u8,
    /// Weaknesses to try in place of the shipped ones, from rung 1 up
    #[arg(long, global = true, value_delimiter = ',', allow_hyphen_values = true)]
    dials: Vec<f32>,
}

#[derive(Subcommand)]
enum Task {
    /// Each rung against the one below, and the ratings that follow
    Measure,
    /// Tables of four neighbouring rungs
    Order,
    /// Each rung against itself without its leaning
    Leanings,
    /// From the top down, finds for each rung the weakness at which the one above beats it so often
    Tune {
        #[arg(long, default_value_t = 0.69)]
        share: f64,
    },
}

/// A manner at a match's table.
struct Entrant(Manner);

impl<G: Mannered> Contender<G> for Entrant {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        self.0.think::<G>(view, Limit::Work, random)
    }
}

/// Those that the page starts a game with.
fn options<G: Game>() -> Options {
    Options::default().with::<G>("standard").unwrap_or_default()
}

/// Plays a match, and shows `on_game` each finished game.
pub fn play<G: Mannered>(
    manners: &[Manner],
    games: u32,
    seed: u64,
    on_game: impl Fn(&Played<G>) + Sync,
) -> Vec<Standing> {
    let entrants: Vec<Entrant> = manners.iter().copied().map(Entrant).collect();
    let contenders: Vec<&dyn Contender<G>> = entrants.iter().map(|entrant| entrant as _).collect();
    Match { games, seed, options: options::<G>() }.play(&contenders, on_game)
}

/// The means of `count` for the two sides of a match.
pub fn mean_counts<G: Mannered>(
    sides: [Manner; 2],
    games: u32,
    seed: u64,
    count: impl Fn(&Played<G>, Seat) -> Vec<f64> + Sync,
) -> (Vec<Standing>, [Vec<f64>; 2]) {
    let means = Mutex::new([Vec::new(), Vec::new()]);
    let standings = play(&sides, games, seed, |played: &Played<G>| {
        for (seat, &side) in played.end.players().seats().zip(&played.seated) {
            let (counts, mut means) = (count(played, seat), means.lock().expect("no game panics"));
            means[side].resize(counts.len(), 0.0);
            for (mean, count) in means[side].iter_mut().zip(counts) {
                *mean += count / f64::from(games);
            }
        }
    });
    (standings, means.into_inner().expect("no game panics"))
}

pub fn run() {
    let call = Call::parse();
    with_game!(call.game, G => call.run::<G>());
}

impl Call {
    fn run<G: Habits>(&self) {
        let mut manners = G::RUNGS;
        manners.iter_mut().zip(&self.dials).for_each(|(manner, &dial)| manner.weakness = dial);
        let places = usize::from(self.from) - 1..=usize::from(self.to) - 1;
        match self.task {
            Task::Measure => self.measure::<G>(&manners, places),
            Task::Order => self.order::<G>(&manners, places),
            Task::Leanings => self.leanings::<G>(&manners, places),
            Task::Tune { share } => tune::tune::<G>(manners, places, share, self.games, self.seed),
        }
    }

    fn measure<G: Habits>(&self, manners: &[Manner], places: RangeInclusive<usize>) {
        let first = Rung::all().nth(*places.start()).unwrap_or(Rung::LOWEST);
        let mut rating =
            if first == Rung::LOWEST { ANCHOR } else { first.rating(self.game).into() };
        println!("rung, its wins against the one below, rating; then the one below: {}", G::VITALS);
        for place in places.skip(1) {
            let sides = [manners[place], manners[place - 1]];
            // Each match has deals of its own, so that their luck does not add up.
            let seed = self.seed.wrapping_add(place as u64);
            let (standings, [_, vitals]) = mean_counts::<G>(sides, self.games, seed, G::vitals);
            let Standing { wins, ms_per_turn, .. } = &standings[0];
            let share = wins.mean.clamp(0.01, 0.99);
            rating += 400.0 * (share / (1.0 - share)).log10();
            println!(
                "{:2}  {wins}  {rating:.0}  {ms_per_turn:.2} ms a turn  {vitals:.1?}",
                place + 1
            );
        }
    }

    fn order<G: Mannered>(&self, manners: &[Manner], places: RangeInclusive<usize>) {
        let (first, last) = (*places.start(), places.end().saturating_sub(3));
        let mut tables: Vec<usize> = (first..last).step_by(3).collect();
        tables.push(last);
        for lowest in tables {
            let standings = play::<G>(&manners[lowest..lowest + 4], self.games, self.seed, |_| {});
            for (place, Standing { wins, mean_points, .. }) in (lowest..).zip(standings) {
                println!("{:2}  {wins}  {mean_points:.1} points", place + 1);
            }
            println!();
        }
    }

    fn leanings<G: Habits>(&self, manners: &[Manner], places: RangeInclusive<usize>) {
        for place in places {
            let Some(leaning) = manners[place].leaning else { continue };
            let [with, without] = habit_counts::<G>(manners[place], self.games, self.seed);
            let name = G::habit_name(leaning);
            println!(
                "{:2}  {name}: {with:.1} a game, and {without:.1} without its leaning",
                place + 1
            );
        }
    }
}

/// How often a game `manner` does what it leans to, and how often its rival does, who is the same
/// but for the leaning.
pub fn habit_counts<G: Habits>(manner: Manner, games: u32, seed: u64) -> [f64; 2] {
    let mut plain = manner;
    let Some(leaning) = plain.leaning.take() else { return [0.0; 2] };
    let count = |played: &Played<G>, seat| vec![G::habit(leaning, played, seat) as f64];
    mean_counts::<G>([manner, plain], games, seed, count).1.map(|means| means[0])
}

/// Each move of a game, with the position before it.
fn moves_of<G: Game>(played: &Played<G>) -> impl Iterator<Item = (G, G::Move)> {
    played.moves.iter().scan(G::new(played.end.players(), options::<G>()), |position, &mv| {
        let before = position.clone();
        position.play(mv).expect("the game has been played");
        Some((before, mv))
    })
}
