//! A bank of positions, which tells two players apart far sooner than a match: only the turns in
//! which they differ count, and each is valued by many deep playouts against the same luck.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use cairn_arena::{Contender, Match};
use cairn_bots::trial::{Gap, Round, Trial, mean};
use cairn_core::{Bot, PlayerCount, Record, Seed};
use rayon::prelude::*;

use crate::deals::{Tables, self_play};
use crate::files::notebook;
use crate::rival::{Rival, player};
use crate::subject::Subject;

/// Turns of one game say much the same, so it takes only so many.
const POSITIONS_PER_GAME: usize = 8;
// Purposes of the seed.
const PLAYERS: u32 = 2;
const LUCK: u32 = 3;

#[derive(clap::Args)]
pub(crate) struct Bank {
    /// As in a match. Each of the others is compared with the first
    #[arg(num_args = 2.., required = true)]
    seats: Vec<String>,
    #[command(flatten)]
    tables: Tables,
    /// For each turn
    #[arg(long, default_value_t = 48, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
    /// A file that keeps the players' turns and their values, for as long as the shipped net stays
    #[arg(long)]
    checkpoint: Option<PathBuf>,
}

/// What has been worked out, by what was asked.
struct Memory {
    answers: Mutex<HashMap<String, String>>,
    file: Option<File>,
}

impl Memory {
    fn recall(&self, question: &str, work_out: impl FnOnce() -> String) -> io::Result<String> {
        let answers = || self.answers.lock().expect("no playout panics");
        if let Some(answer) = answers().get(question) {
            return Ok(answer.clone());
        }
        let answer = work_out();
        answers().insert(question.to_owned(), answer.clone());
        let line = format!("{question}\t{answer}\n");
        self.file.as_ref().map_or(Ok(()), |mut file| file.write_all(line.as_bytes()))?;
        Ok(answer)
    }
}

impl Bank {
    pub(crate) fn compare<G: Subject>(&self) -> io::Result<()> {
        let series = self.tables.deals.series::<G>()?;
        let memory = self.memory::<G>(series)?;
        let players: Vec<_> =
            self.seats.iter().map(|name| player::<G>(name)).collect::<io::Result<_>>()?;
        println!(
            "| Players | Player | Positions | Other turns | Points a turn | Win chance a turn |"
        );
        println!("|---|---|---|---|---|---|");
        for &count in &self.tables.players {
            let positions = positions::<G>(series, count);
            let gains = |(number, record)| {
                let position =
                    Position { record, number, seed: Seed(series.seed), memory: &memory };
                self.gains(&position, &players)
            };
            let gains: Vec<_> =
                positions.par_iter().enumerate().map(gains).collect::<io::Result<_>>()?;
            for (place, name) in self.seats[1..].iter().enumerate() {
                let gains = gains.iter().map(|gains| gains[place]);
                let others = 100.0 * mean(gains.clone().map(|gain| gain.is_some().into()));
                let [points, wins] = [0, 1].map(|figure| {
                    Gap::of(gains.clone().map(|gain| gain.unwrap_or_default()[figure]))
                });
                println!(
                    "| {} | {name} | {} | {others:.0}% | {:+.3} ± {:.3} | {:+.2} ± {:.2}% |",
                    count.get(),
                    positions.len(),
                    points.mean,
                    points.noise,
                    100.0 * wins.mean,
                    100.0 * wins.noise
                );
            }
        }
        Ok(())
    }

    fn memory<G: Subject>(&self, Match { seed, options, .. }: Match) -> io::Result<Memory> {
        let call =
            format!("{} bank, seed {seed}, {options:?}, {} playouts\n", G::NAME, self.playouts);
        let (lines, file) = notebook(self.checkpoint.as_deref(), &call)?;
        let answers = lines.lines().filter_map(|line| line.split_once('\t'));
        let answers = answers.map(|(question, answer)| (question.into(), answer.into())).collect();
        Ok(Memory { answers: Mutex::new(answers), file })
    }

    /// What each player gains on the first, in points and in win chance, if its turn is another.
    fn gains<G: Subject>(
        &self,
        position: &Position<G>,
        players: &[Box<dyn Contender<G>>],
    ) -> io::Result<Vec<Option<[f32; 2]>>> {
        let turn = |place: usize| position.turn(&self.seats[place], &*players[place]);
        let first = turn(0)?;
        let gain = |place| {
            let other = turn(place)?;
            if other == first {
                return Ok(None);
            }
            let [own, first] = [&other, &first].map(|turn| position.value(turn, self.playouts));
            let (own, first) = (own?, first?);
            Ok(Some([own[0] - first[0], own[1] - first[1]]))
        };
        (1..players.len()).map(gain).collect()
    }
}

/// Turns with a choice, from games of `hard` against itself.
fn positions<G: Subject>(series: Match, players: PlayerCount) -> Vec<Record<G>> {
    let games = self_play(series, &Rival::from(Bot::Hard), players, |played| {
        let mut turns = cairn_coach::turns(&played.record);
        Seed(played.record.moves().len() as u64).stream(0, 0).shuffle(&mut turns);
        let turns = turns.iter().take(POSITIONS_PER_GAME);
        turns.map(|turn| played.record.truncated(turn.start)).collect::<Vec<_>>()
    });
    games.concat()
}

struct Position<'a, G: Subject> {
    record: &'a Record<G>,
    number: usize,
    seed: Seed,
    memory: &'a Memory,
}

impl<G: Subject> Position<'_, G> {
    fn recall(&self, question: &str, work_out: impl FnOnce() -> String) -> io::Result<String> {
        let players = self.record.position().players().get();
        self.memory.recall(&format!("{players} {} {question}", self.number), work_out)
    }

    /// Its moves, with semicolons between them.
    fn turn(&self, name: &str, player: &dyn Contender<G>) -> io::Result<String> {
        self.recall(&format!("turn of {name}"), || {
            let seat = self.record.position().next().seat().expect("a turn begins here");
            let random = &mut self.seed.stream(PLAYERS, self.number as u32);
            let moves = player.sit_down().moves(self.record, seat, random).unwrap_or_default();
            moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(";")
        })
    }

    /// The mover's lead and win chance after `turn`.
    fn value(&self, turn: &str, playouts: u32) -> io::Result<[f32; 2]> {
        let figures = self.recall(&format!("value of {turn}"), || {
            let game = self.record.position();
            let seat = game.next().seat().expect("a turn begins here");
            let moves = turn.split(';').filter_map(|mv| mv.parse().ok()).collect();
            let (view, mut trial) =
                (game.view(Some(seat)), Trial::<G>::new(moves, G::DEEP_HORIZON));
            let random = &mut self.seed.stream(LUCK, self.number as u32);
            (0..playouts).for_each(|_| trial.run(&Round::draw(&view, random), seat));
            let lead = mean(trial.outcomes.iter().map(|end| end.lead(game.players(), seat)));
            format!("{lead} {}", mean(trial.outcomes.iter().map(|end| end.win_chances[seat])))
        })?;
        let figures = figures.split_once(' ');
        let figures =
            figures.and_then(|(lead, wins)| Some([lead.parse().ok()?, wins.parse().ok()?]));
        figures.ok_or_else(|| io::Error::other("the checkpoint has a line that is cut short"))
    }
}
