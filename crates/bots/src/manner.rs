//! How a rung of the ladder plays. `docs/ladder.md` has the method.

/// What a player overrates. The first seven are Glen More's, and the others Moai's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub enum Manner {
    /// It overlooks ever more as its `weakness` goes from 0 to 1.
    Weak {
        weakness: f32,
        leaning: Option<Leaning>,
    },
    Searching(Search),
}

/// The size of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    /// How many turns it considers.
    pub candidates: usize,
    /// Its fixed work, over all candidates. With none, it tries each once.
    pub playouts: u32,
    /// Steps of [`play_on`](crate::Playable::play_on) in a playout, before the net judges it.
    pub horizon: u32,
}

impl Manner {
    pub(crate) const fn weak(weakness: f32, leaning: Leaning) -> Self {
        Self::Weak { weakness, leaning: Some(leaning) }
    }
}
