//! Anyone's bot, as `exec:PATH` names it. `docs/bots.md` has the protocol.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cairn_arena::{Contender, Seated};
use cairn_bots::{Limit, Playable, think};
use cairn_core::{Message, Name, Player, Random, Record, Seat, message};
use serde_json::json;

use crate::failure::Failure;
use crate::process::Process;
use crate::views::Shown;

pub(crate) struct Program {
    path: PathBuf,
    /// How long it may be silent.
    patience: Duration,
}

impl Program {
    /// A mistyped path is a wrong call, and not a match of resignations.
    pub(crate) fn new(path: PathBuf, patience: Duration) -> Result<Self, Failure> {
        File::open(&path).map_err(|error| Failure::unreadable(&path, &error))?;
        Ok(Self { path, patience })
    }

    /// A person, by its file's name.
    pub(crate) fn player(&self) -> Player {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let letters = name.chars().filter(|letter| !letter.is_control()).take(Name::MAX_LENGTH);
        Player::person(Name::new(&letters.collect::<String>()).unwrap_or_default())
    }

    fn ask<G: Shown>(
        &self,
        process: &mut Process,
        view: &G::View,
        seat: Seat,
    ) -> Result<G::Move, Message> {
        // What a seat may do never depends on a secret of another.
        let mut world = G::sample(view, &mut Random::new(0));
        let moves: Vec<String> = world.legal_moves().iter().map(ToString::to_string).collect();
        let question =
            json!({"game": G::NAME, "seat": seat, "view": G::shown(view), "moves": moves});
        let line = process.ask(&question.to_string(), self.patience)?;
        let refused = |cause| {
            message!("cli-bot-illegal", line = line.escape_debug().to_string(), cause = cause)
        };
        let mv = line.parse().map_err(refused)?;
        world.play(mv).map_err(|refusal| refused(refusal.into()))?;
        Ok(mv)
    }
}

impl<G: Shown + Playable> Contender<G> for Program {
    fn think(&self, _: &G::View, _: Seat, _: &mut Random) -> Vec<G::Move> {
        unreachable!("it is asked once it is seated")
    }

    fn sit_down(&self) -> Box<dyn Seated<G> + '_> {
        Box::new(Running {
            program: self,
            process: Some(Process::start(&self.path)),
            since: Instant::now(),
        })
    }
}

struct Running<'a> {
    program: &'a Program,
    /// `None` once it has resigned.
    process: Option<Result<Process, Message>>,
    since: Instant,
}

impl<G: Shown + Playable> Seated<G> for Running<'_> {
    fn moves(
        &mut self,
        record: &Record<G>,
        seat: Seat,
        random: &mut Random,
    ) -> Result<Vec<G::Move>, Message> {
        let view = record.position().view(Some(seat));
        let Some(process) = self.process.take() else {
            let stand_in = record.bot_of(seat).expect("the seat has resigned");
            return Ok(think::<G>(&view, stand_in, Limit::Work, random));
        };
        let mut process = process?;
        let mv = self.program.ask::<G>(&mut process, &view, seat)?;
        self.process = Some(Ok(process));
        Ok(vec![mv])
    }

    /// Its work is done in another process, which this thread's CPU clock does not see.
    fn time(&self) -> Duration {
        self.since.elapsed()
    }
}
