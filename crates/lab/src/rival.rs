//! The players that a call can name.

use std::io;
use std::path::Path;
use std::str::FromStr;

use cairn_arena::{Contender, cpu_ms};
use cairn_bots::{Limit, Playable, Weights, think};
use cairn_core::{Bot, Random, Seat};

use crate::other_cairn::OtherCairn;
use crate::training::read_net;

#[derive(Clone)]
pub(crate) struct Rival {
    pub(crate) bot: Bot,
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

/// `PLAYER[:MS][+WEIGHTS]`, or `PLAYER[:MS]@BINARY`.
pub(crate) fn player<G: Playable>(name: &str) -> io::Result<Box<dyn Contender<G>>> {
    if let Ok(other) = name.parse::<OtherCairn>() {
        return Ok(Box::new(other));
    }
    let (bot, weights) = name.split_once('+').map_or((name, None), |(bot, file)| (bot, Some(file)));
    let rival: Rival = bot.parse().map_err(|cause| io::Error::other(format!("{name}: {cause}")))?;
    let Some(file) = weights else { return Ok(Box::new(rival)) };
    let net = &*Box::leak(Box::new(read_net::<G>(Path::new(file))?));
    Ok(Box::new(move |view: &G::View, seat, random: &mut Random| {
        Weights::try_out(net, || Contender::<G>::think(&rival, view, seat, random))
    }))
}
