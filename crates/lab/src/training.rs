//! Training by generations: the net plays some games against itself, and learns from them. Each
//! generation has a generator of its own, so a run that was interrupted ends in the same weights.

use std::path::{Path, PathBuf};
use std::{fs, io};

use cairn_arena::cpu_time;
use cairn_bots::Playable;
use cairn_bots::training::{Course, Generation};
use cairn_core::{PlayerCount, Seed};
use cairn_neural::{Learner, Net};

use crate::deals::player_count;
use crate::files::{OTHER_CALL, invalid, read};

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
    /// The numbers of players, in turn
    #[arg(long, value_delimiter = ',', default_value = "2,4,2,3,2,5,2", value_parser = player_count)]
    players: Vec<PlayerCount>,
}

impl Training {
    pub(crate) fn run<G: Playable + Course>(&self) -> io::Result<()> {
        let Self { games, rate, seed, from, to, players, .. } = self;
        let call = format!("{games} games, rate {rate}, seed {seed}, from {from:?}, {players:?}\n");
        let (mut played, mut learner) = match &self.checkpoint {
            Some(path) if path.exists() => resume(path, &call, G::weights().count())?,
            _ => (0, self.start::<G>()?),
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
                points += G::teach(&mut learner, Generation { games, players, rate, random });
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

    fn start<G: Playable + Course>(&self) -> io::Result<Learner> {
        let (count, mut random) = (G::weights().count(), Seed(self.seed).stream(0, 0));
        Ok(match self.from.as_deref().map(read_net::<G>).transpose()? {
            Some(net) => Learner::new(count, |index| net.weight(index)),
            None => Learner::new(count, |index| G::FIRST_WEIGHT(index, &mut random)),
        })
    }
}

pub(crate) fn read_net<G: Playable>(path: &Path) -> io::Result<Net> {
    G::weights().read(&read(path)?).ok_or_else(|| invalid(path, "these weights fit another net"))
}

/// The games that were played, and the learner after them.
fn resume(path: &Path, call: &str, count: usize) -> io::Result<(u32, Learner)> {
    let saved = read(path)?;
    let run = saved.strip_prefix(call.as_bytes()).and_then(|rest| {
        let (&played, learner) = rest.split_first_chunk()?;
        Some((u32::from_le_bytes(played), Learner::from_checkpoint(count, learner)?))
    });
    run.ok_or_else(|| invalid(path, OTHER_CALL))
}
