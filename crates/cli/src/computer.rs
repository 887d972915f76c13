//! Computer players as a call names them: `hard`, `rung-4` or `expert:30`.

use std::fmt;
use std::str::FromStr;

use cairn_arena::{Contender, cpu_ms};
use cairn_bots::{Limit, Playable, think};
use cairn_core::{Bot, Game, Name, Player, PlayerKind, Random, Seat, message};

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
    bot: Bot,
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
        Player { kind: PlayerKind::Computer(self.bot), name: Name::default() }
    }

    pub(crate) fn for_game<G: Game>(self) -> Result<Self, Failure> {
        if self.bot.plays::<G>() {
            return Ok(self);
        }
        let (bot, known) = (self.bot.to_string(), names(|bot| bot.plays::<G>()));
        Err(Failure::Call(message!(
            "cli-bot-not-in-game",
            bot = bot,
            game = G::NAME,
            known = known
        )))
    }
}

fn names(is_listed: fn(&Bot) -> bool) -> Vec<String> {
    let named = Bot::NAMED.into_iter().filter(is_listed).map(String::from);
    named.chain(["rung-1 … rung-12".to_owned()]).collect()
}

impl From<Bot> for Computer {
    fn from(bot: Bot) -> Self {
        Self { bot, time: None }
    }
}

impl FromStr for Computer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, time) = text.split_once(':').map_or((text, None), |(name, ms)| (name, Some(ms)));
        let name = name.trim().to_lowercase();
        let bot = Bot::from_name(&name)
            .ok_or_else(|| say(message!("cli-unknown-bot", known = names(|_| true))))?;
        Ok(Self { bot, time: time.map(str::parse).transpose()? })
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bot.fmt(f)?;
        self.time.map_or(Ok(()), |Milliseconds(ms)| write!(f, ":{ms}"))
    }
}

impl<G: Playable> Contender<G> for Computer {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        let timed = |Milliseconds(ms)| Limit::Time { ms, clock: &cpu_ms };
        think::<G>(view, self.bot, self.time.map_or(Limit::Work, timed), random)
    }
}
