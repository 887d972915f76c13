use std::fmt;

use cairn_bots::{LEVEL_RUNGS, Limit, Manner, Mannered};
use cairn_core::{Bot, Message, Player, Random};
use cairn_games::GameId;

const CHARACTERS: [&str; 12] = [
    "Pip", "Bobbin", "Cog", "Tock", "Rivet", "Fuse", "Gimbal", "Piston", "Quartz", "Dynamo",
    "Vector", "Zenith",
];

/// From `ladder-lab measure`, as `docs/ladder.md` gives them.
const GLEN_MORE_RATINGS: [u16; 12] =
    [600, 784, 917, 1038, 1186, 1287, 1447, 1559, 1673, 1774, 1856, 1941];
const MOAI_RATINGS: [u16; 12] =
    [600, 765, 929, 1091, 1251, 1388, 1548, 1681, 1810, 1937, 2015, 2124];

/// A computer player of the ladder. It displays as the command names it: `rung-1` to `rung-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    pub const LOWEST: Self = Self(1);

    /// The weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=CHARACTERS.len() as u8).map(Self)
    }

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|rung| rung.0 == number)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|rung| rung.to_string() == name)
    }

    /// `None` for a baseline.
    pub fn of_level(level: Bot) -> Option<Self> {
        Self::levels().find(|&(other, _)| other == level).map(|(_, rung)| rung)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn character(self) -> &'static str {
        CHARACTERS[self.index()]
    }

    /// The level that it is, if it is one.
    pub fn level(self) -> Option<Bot> {
        Self::levels().find(|&(_, rung)| rung == self).map(|(level, _)| level)
    }

    /// Of two as near, the weaker.
    pub fn nearest_level(self) -> Bot {
        let nearest = Self::levels().min_by_key(|(_, rung)| rung.0.abs_diff(self.0));
        nearest.map_or(Bot::Easy, |(level, _)| level)
    }

    /// All rungs, the nearest to this one first.
    pub fn neighbourhood(self) -> Vec<Self> {
        let mut rungs: Vec<Self> = Self::all().collect();
        rungs.sort_by_key(|rung| rung.0.abs_diff(self.0));
        rungs
    }

    pub fn rating(self, game: GameId) -> i32 {
        let ratings = match game {
            GameId::GlenMore => GLEN_MORE_RATINGS,
            GameId::Moai => MOAI_RATINGS,
        };
        ratings[self.index()].into()
    }

    /// The rung that gives someone of `rating` the most even game.
    pub fn even_with(rating: i32, game: GameId) -> Self {
        Self::all().min_by_key(|rung| rung.rating(game).abs_diff(rating)).unwrap_or(Self::LOWEST)
    }

    /// A line on how it plays.
    pub fn description(self, game: GameId) -> Message {
        Message::new(format!("ladder-{}-{}", game.name(), self.0))
    }

    pub fn manner<G: Mannered>(self) -> Manner {
        G::RUNGS[self.index()]
    }

    fn levels() -> impl Iterator<Item = (Bot, Self)> {
        Bot::LEVELS.into_iter().zip(LEVEL_RUNGS.map(Self))
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rung-{}", self.0)
    }
}

/// [`cairn_bots::think`] for the computer `player`, who is next: as its rung, if it has one.
pub fn think<G: Mannered>(
    view: &G::View,
    player: &Player,
    limit: Limit,
    random: &mut Random,
) -> Vec<G::Move> {
    match (Rung::of(player), player.kind.bot()) {
        (Some(rung), _) => rung.manner::<G>().think::<G>(view, limit, random),
        (None, Some(baseline)) => cairn_bots::think::<G>(view, baseline, limit, random),
        (None, None) => Vec::new(),
    }
}
