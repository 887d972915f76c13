//! How the rungs of the ladder play: one dial of weakness, and a leaning. `docs/ladder.md` has the
//! method, and `ladder-lab tune` sets the dials.

use cairn_core::{Bot, Random};

use crate::search::Method;
use crate::{Level, Limit, Playable};

/// The numbers of the rungs that the four [levels](Bot::LEVELS) are.
pub const LEVEL_RUNGS: [u8; 4] = [3, 7, 10, 12];

/// What a player overrates. The first seven are Glen More's, and the others Moai's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Leaning {
    Sprawl,
    Herds,
    Clan,
    Whisky,
    SmallTerritory,
    Fairs,
    Places,
    Food,
    Wood,
    Statues,
    Bids,
    Raids,
    Bluffs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Manner {
    /// `expert` is -1 and `hard` 0. Below 0 it searches, and above 0 it overlooks ever more.
    pub weakness: f32,
    /// It counts only above 0.
    pub leaning: Option<Leaning>,
}

impl Manner {
    pub(crate) const fn leaning(weakness: f32, leaning: Leaning) -> Self {
        Self { weakness, leaning: Some(leaning) }
    }

    pub(crate) const fn plain(weakness: f32) -> Self {
        Self { weakness, leaning: None }
    }

    pub(crate) fn of_level<G: Mannered>(level: Bot) -> Self {
        let place = Bot::LEVELS.iter().position(|&other| other == level).unwrap_or_default();
        G::RUNGS[usize::from(LEVEL_RUNGS[place]) - 1]
    }

    /// As [`think`](crate::think), but a seat must be next.
    pub fn think<G: Mannered>(
        self,
        view: &G::View,
        limit: Limit,
        random: &mut Random,
    ) -> Vec<G::Move> {
        match self.weakness {
            ..=-1.0 => crate::think::<G>(view, Bot::Expert, limit, random),
            0.0 => crate::think::<G>(view, Bot::Hard, limit, random),
            ..0.0 => {
                let expert = G::level(Bot::Expert);
                let playouts = (expert.playouts as f32).powf(-self.weakness).round() as u32;
                Method::<G>::of(Level { playouts, ..expert }).best_turn(view, limit, random)
            }
            _ => G::weak_turn(view, self, random),
        }
    }
}

/// A game with a ladder.
pub trait Mannered: Playable {
    /// The weakest first.
    const RUNGS: [Manner; 12];

    /// For a weakness above 0.
    fn weak_turn(view: &Self::View, manner: Manner, random: &mut Random) -> Vec<Self::Move>;
}
