//! The players that a call can name.

use std::str::FromStr;

use cairn_arena::{Contender, cpu_ms};
use cairn_bots::{Limit, Playable, think};
use cairn_core::{Bot, Random, Seat};

#[derive(Clone)]
pub(crate) struct Rival {
    bot: Bot,
    ms: Option<f64>,
}

impl From<Bot> for Rival {
    fn from(bot: Bot) -> Self {
        Self { bot, ms: None }
    }
}

impl FromStr for Rival {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, ms) = text.split_once(':').map_or((text, None), |(name, ms)| (name, Some(ms)));
        let ms = ms.map(str::parse::<u32>).transpose().map_err(|_| "a time is a whole number")?;
        let bot = Bot::from_name(name).ok_or("there is no such player")?;
        Ok(Self { bot, ms: ms.map(f64::from) })
    }
}

impl<G: Playable> Contender<G> for Rival {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        let limit = self.ms.map_or(Limit::Work, |ms| Limit::Time { ms, clock: &cpu_ms });
        think::<G>(view, self.bot, limit, random)
    }
}
