//! Puzzles from `hard`'s games against itself. Cheap tests come first, and the long search last.

use std::collections::BTreeMap;
use std::io;

use cairn_arena::{Contender, Match};
use cairn_bots::{Limit, think};
use cairn_coach::analysis::{analyse, clear_best};
use cairn_coach::{Effort, Proof, Puzzles, Theme, Turn, read_moves, turns, written};
use cairn_core::{Bot, Random, Record, checksum};

use crate::deals::play;
use crate::rival::Rival;
use crate::subject::{Moves, Subject};

/// The win chance by which a solution must surely beat every other idea.
const CLEAR: f32 = 0.05;
const CONFIRMING_WORK: usize = 20;
/// The moves between two searched puzzles of one game, so that they are not about the same chance.
const APART: usize = 30;

struct Find<G: Subject> {
    record: Record<G>,
    solution: Vec<G::Move>,
    proof: Proof,
    theme: Theme,
}

/// Prints games, each with its proven puzzle if the game has such.
pub(crate) fn games<G: Subject>(series: Match) {
    let hard = Rival::from(Bot::Hard);
    let game = |seed: u64| {
        let players = vec![&hard as &dyn Contender<G>; [2, 3, 2, 4, 3, 5][seed as usize % 6]];
        G::provable(play(&players, series.options, seed).record)
    };
    for (record, solution) in (series.seed..).filter_map(game).take(series.games as usize) {
        println!("{}", record.link_fragment());
        solution.map(|solution| Find::proven(record, solution)).inspect(Find::print);
    }
}

/// Reads a file of games and puzzles. Prints its puzzles, as retired if they no longer stand, and adds up to
/// `per_game` searched ones.
pub(crate) fn mine<G: Subject>(per_game: usize) {
    let text = io::read_to_string(io::stdin()).expect("standard input holds text");
    let (known, mut themes) = (Puzzles::read(&text), BTreeMap::<Theme, usize>::new());
    for (place, link) in text.lines().filter(|line| !line.starts_with(' ')).enumerate() {
        let game = Record::<G>::read_link(link).expect("a line without an indent is a link");
        let standing = known
            .all()
            .iter()
            .chain(known.retired())
            .filter(|puzzle| *puzzle.link == *link)
            .filter_map(|puzzle| {
                let (record, solution) =
                    (game.truncated(puzzle.start), read_moves::<G>(&puzzle.solution)?);
                match puzzle.proof {
                    Proof::Proven => Some(Find::proven(record, solution)),
                    _ => confirmed(record.clone(), &solution).or_else(|| retired(record)),
                }
            });
        let mut finds: Vec<_> = standing.collect();
        let mut turns = turns(&game);
        Random::new(place as u64).shuffle(&mut turns);
        for turn in &turns {
            let others = || {
                finds.iter().filter(|find| !matches!(find.proof, Proof::Proven | Proof::Retired))
            };
            let is_apart = finds
                .iter()
                .filter(|find| find.proof != Proof::Proven)
                .all(|find| find.record.moves().len().abs_diff(turn.start) > APART);
            if others().count() < per_game && is_apart {
                let has_room = |theme| {
                    themes.get(&theme).is_none_or(|&count| count <= 2 + place / 3 * per_game)
                };
                let find = searched(&game, turn, has_room);
                finds.extend(find.inspect(|find| *themes.entry(find.theme).or_default() += 1));
            }
        }
        finds.sort_by_key(|find| find.record.moves().len());
        finds.last().inspect(|last| println!("{}", last.record.link_fragment()));
        finds.iter().for_each(Find::print);
    }
}

fn searched<G: Subject>(
    game: &Record<G>,
    turn: &Turn,
    has_room: impl Fn(Theme) -> bool,
) -> Option<Find<G>> {
    let record = game.truncated(turn.start);
    let (position, played) = (record.position(), &game.moves()[turn.start..turn.end]);
    let is_plain = position.legal_moves().len() < 3
        || position.solves(played, &G::greedy(&position.view(Some(turn.seat))));
    if is_plain || position.solved_turn().is_some() {
        return None;
    }
    let likely = clear_best(&record, Effort { rounds: 2, candidates: 5 }, CLEAR, 0.0)?;
    has_room(position.theme(&likely)).then(|| confirmed(record, &likely))?
}

/// If the coach finds a turn like `solution`, and a long search finds it clearly best.
fn confirmed<G: Subject>(record: Record<G>, solution: &[G::Move]) -> Option<Find<G>> {
    let is_alike = |best: &Moves<G>| G::alike(best, solution);
    clear_best(&record, G::EFFORT, 0.8 * CLEAR, 0.0).filter(is_alike)?;
    let solution =
        clear_best(&record, G::EFFORT.times(CONFIRMING_WORK), CLEAR, 2.0).filter(is_alike)?;
    let proof = if G::HAS_SECRETS { Proof::OnAverage } else { Proof::Searched };
    Some(Find { theme: record.position().theme(&solution), solution, proof, record })
}

/// With today's best turn for its solution, so that the coach does not contradict itself.
fn retired<G: Subject>(record: Record<G>) -> Option<Find<G>> {
    let solution = read_moves::<G>(&analyse(&record, None, &[])?.best.first()?.moves)?;
    Some(Find {
        theme: record.position().theme(&solution),
        solution,
        proof: Proof::Retired,
        record,
    })
}

impl<G: Subject> Find<G> {
    fn proven(record: Record<G>, solution: Moves<G>) -> Self {
        Self { record, solution, proof: Proof::Proven, theme: Theme::LAST_TURN }
    }

    fn print(&self) {
        let (id, start) = (checksum(&self.record.to_string()), self.record.moves().len());
        let (theme, proof) = (self.theme.id(), self.proof.id());
        let solution = written(&self.solution).join(";");
        println!(" {id:08x} {start} {theme} {} {proof} {solution}", self.rating());
    }

    /// No person has tried it, so this goes by how often the weaker levels miss it.
    fn rating(&self) -> u16 {
        const TRIES: usize = 4;
        let position = self.record.position();
        let (view, mut random) = (position.view(position.next().seat()), Random::new(0));
        let mut missed = |bot| {
            let tries = (0..TRIES).map(|_| think::<G>(&view, bot, Limit::Work, &mut random));
            tries.filter(|turn| !position.solves(&self.solution, turn)).count() as f32
                / TRIES as f32
        };
        let misses = [Bot::Easy, Bot::Medium, Bot::Hard].map(|bot| 350.0 * missed(bot));
        let rating = 700.0 + misses.iter().sum::<f32>() + position.intricacy(&self.solution);
        10 * (rating / 10.0).round() as u16
    }
}
