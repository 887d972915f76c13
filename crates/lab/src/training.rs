//! Training by generations: the net plays some games against itself, and learns from them. Each
//! generation has a generator of its own, so a run that was interrupted ends in the same weights.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{fs, io};

use cairn_arena::cpu_time;
use cairn_bots::training::{Course, Generation};
use cairn_core::Seed;
use cairn_neural::{Learner, Net};

use crate::files::{invalid, read};

const GAMES_PER_GENERATION: u32 = 400;
/// How often a run reports, and saves its checkpoint.
const REPORTS: u32 = 20;
/// The share of the first step size that is left at the end.
const LAST_RATE: f32 = 0.01;

#[derive(clap::Args)]
pub(crate) struct Training {
    /// Where to write the weights
    #[arg(long)]
    to: PathBuf,
    /// Weights to go on from, in place of an untrained net
    #[arg(long)]
    from: Option<PathBuf>,
    /// A file to save the run in as it goes. The same call again goes on from there
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    #[arg(long, default_value_t = 150_000)]
    games: u32,
    /// Adam's first step size; it falls to a hundredth
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Moai: the sets of numbers to train on. One that is named twice comes up twice as often
    #[arg(long, value_delimiter = ',', default_value = "standard")]
    pub(crate) option: Vec<String>,
    /// Moai: the points that a move may cost for each factor e less in its odds, at first and at last
    #[arg(long, num_args = 2, default_values_t = [0.6, 0.1])]
    pub(crate) temperature: Vec<f32>,
}

impl Training {
    pub(crate) fn run<const BLOCKS: usize, C: Course<BLOCKS> + Debug>(
        &self,
        course: &C,
    ) -> io::Result<()> {
        let Self { games, rate, seed, from, to, .. } = self;
        let call = format!("{games} games, rate {rate}, seed {seed}, from {from:?}, {course:?}\n");
        let (mut played, mut learner) = match &self.checkpoint {
            Some(path) if path.exists() => resume(path, &call, C::ROWS)?,
            _ => (0, self.start::<BLOCKS, C>()?),
        };
        while played < self.games {
            let (began, mut points) = (played, 0.0);
            let report_at = self.games.min(played + self.games.div_ceil(REPORTS));
            while played < report_at {
                let games = GAMES_PER_GENERATION.min(report_at - played);
                let done = played as f32 / self.games as f32;
                let rate =
                    self.rate * (LAST_RATE + (1.0 - LAST_RATE) * (1.0 - done) * (1.0 - done));
                let random = Seed(self.seed).stream(1, played);
                points += course.teach(&mut learner, Generation { games, done, rate, random });
                played += games;
            }
            let (time, points) = (cpu_time(), points / (played - began) as f32);
            eprintln!("{played} games, {time:.0?}: {points:.1} points a clan");
            if let Some(path) = &self.checkpoint {
                let saved =
                    [call.as_bytes(), &played.to_le_bytes(), &learner.checkpoint()].concat();
                // Renaming is all or nothing, so an interruption leaves the last one whole.
                let draft = path.with_added_extension("new");
                fs::write(&draft, saved)?;
                fs::rename(draft, path)?;
                fs::write(to, learner.net().to_bytes())?;
            }
        }
        fs::write(to, learner.net().to_bytes())
    }

    fn start<const BLOCKS: usize, C: Course<BLOCKS>>(&self) -> io::Result<Learner<BLOCKS>> {
        let Some(path) = &self.from else {
            let mut random = Seed(self.seed).stream(0, 0);
            return Ok(Learner::new(C::ROWS, |row, unit| C::first_weight(row, unit, &mut random)));
        };
        let net = read_net::<BLOCKS, C>(path)?;
        Ok(Learner::new(C::ROWS, |row, unit| net.weight(row * Net::<BLOCKS>::WIDTH + unit)))
    }
}

pub(crate) fn read_net<const BLOCKS: usize, C: Course<BLOCKS>>(
    path: &Path,
) -> io::Result<Net<BLOCKS>> {
    Net::from_bytes(C::ROWS, &read(path)?)
        .ok_or_else(|| invalid(path, "these weights fit another net"))
}

/// The games that were played, and the learner after them.
fn resume<const BLOCKS: usize>(
    path: &Path,
    call: &str,
    rows: usize,
) -> io::Result<(u32, Learner<BLOCKS>)> {
    let saved = read(path)?;
    let run = saved.strip_prefix(call.as_bytes()).and_then(|rest| {
        let (&played, learner) = rest.split_first_chunk()?;
        Some((u32::from_le_bytes(played), Learner::from_checkpoint(rows, learner)?))
    });
    run.ok_or_else(|| invalid(path, "this is not a checkpoint of the same call"))
}
