//! Computer players as a call names them: `hard`, `rung-4` or `expert:30`.

use std::fmt;
use std::str::FromStr;

use cairn_arena::{Contender, cpu_ms};
use cairn_bots::{Limit, Mannered};
use cairn_core::{Bot, Game, Name, Player, PlayerKind, Random, Seat, message};
use cairn_ladder::Rung;

use crate::failure::Failure;
use crate::words::say;

/// A time above zero, of at most an hour.
#[derive(Clone, Copy)]
pub(crate) struct Milliseconds(pub(crate) f64);

impl FromStr for Milliseconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const LONGEST: u32 = 3_600_000;
        let ms = text.trim().parse().ok().filter(|&ms| ms > 0.0 && ms <= f64::from(LONGEST));
        ms.map(Self).ok_or_else(|| say(message!("cli-bad-time", longest = LONGEST)))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Time {
    #[arg(long, value_name = "N", help = say(message!("cli-help-ms")))]
    ms: Option<Milliseconds>,
}

#[derive(Clone, Copy)]
pub(crate) struct Computer {
    /// For a rung, the nearest level.
    bot: Bot,
    /// If the call named it as one.
    rung: Option<Rung>,
    /// Without one, it does its fixed work.
    time: Option<Milliseconds>,
}

impl Computer {
    /// A player's own time comes before the call's.
    pub(crate) fn or_timed(self, time: Time) -> Self {
        Self { time: self.time.or(time.ms), ..self }
    }

    /// As a record names it.
    pub(crate) fn player(&self) -> Player {
        let unnamed = Player { kind: PlayerKind::Computer(self.bot), name: Name::default() };
        self.rung.map_or(unnamed, |rung| rung.player("", &[]))
    }

    pub(crate) fn for_game<G: Game>(self) -> Result<Self, Failure> {
        if G::BOTS.contains(&self.bot) {
            return Ok(self);
        }
        let (bot, known) = (self.bot.name(), names(G::BOTS));
        Err(Failure::Call(message!(
            "cli-bot-not-in-game",
            bot = bot,
            game = G::NAME,
            known = known
        )))
    }
}

fn names(bots: &[Bot]) -> Vec<&'static str> {
    bots.iter().map(|bot| bot.name()).chain(["rung-1 … rung-12"]).collect()
}

impl FromStr for Computer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, time) = text.split_once(':').map_or((text, None), |(name, ms)| (name, Some(ms)));
        let name = name.trim().to_lowercase();
        let rung = Rung::from_name(&name);
        let bot = (rung.map(Rung::nearest_level).or(Bot::from_name(&name)))
            .ok_or_else(|| say(message!("cli-unknown-bot", known = names(&Bot::ALL))))?;
        Ok(Self { bot, rung, time: time.map(str::parse).transpose()? })
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rung {
            Some(rung) => rung.fmt(f)?,
            None => f.write_str(self.bot.name())?,
        }
        self.time.map_or(Ok(()), |Milliseconds(ms)| write!(f, ":{ms}"))
    }
}

impl<G: Mannered> Contender<G> for Computer {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        let timed = |Milliseconds(ms)| Limit::Time { ms, clock: &cpu_ms };
        cairn_ladder::think::<G>(view, &self.player(), self.time.map_or(Limit::Work, timed), random)
    }
}

pub(crate) fn contenders<G: Mannered>(computers: &[Computer]) -> Vec<&dyn Contender<G>> {
    computers.iter().map(|computer| computer as _).collect()
}
