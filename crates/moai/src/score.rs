use cairn_core::Seat;

use crate::{Holdings, Phase, Position};

/// A clan's points as if the game ended now, by their source. All of it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub standing: u16,
    pub fallen: u16,
    pub workers: u16,
    pub wood: u16,
    /// The tallest standing statue, which breaks a tie.
    pub tallest: Option<u8>,
}

impl Score {
    pub const PER_WORKER: u16 = 1;
    pub const PER_WOOD: u16 = 2;

    #[inline]
    pub(crate) fn new(holdings: &Holdings, living: u8) -> Self {
        Self {
            standing: holdings.standing.heights().map(u16::from).sum(),
            fallen: holdings.fallen.heights().map(|height| u16::from(height / 2)).sum(),
            workers: u16::from(living) * Self::PER_WORKER,
            wood: u16::from(holdings.wood) * Self::PER_WOOD,
            tallest: holdings.standing.tallest(),
        }
    }

    #[inline]
    pub fn total(self) -> u16 {
        self.standing + self.fallen + self.workers + self.wood
    }

    /// The greatest wins; equals share the win.
    #[inline]
    pub fn rank(self) -> (u16, Option<u8>) {
        (self.total(), self.tallest)
    }
}

/// A seat's entry in `cairn replay --json`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Standing {
    pub points: u16,
    pub wood: u8,
    pub workers: u8,
    /// Full heights, ascending, fallen ones too.
    pub statues: Vec<u8>,
}

impl Position {
    #[inline]
    pub fn score(&self, seat: Seat) -> Score {
        Score::new(&self.clans[seat].holdings, self.clans[seat].living())
    }

    /// None until the game is over.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let contenders = self.seats().filter(|&seat| !self.island.resigned[seat]);
        let ranks = contenders.clone().map(|seat| self.score(seat).rank());
        let best = ranks.max().filter(|_| self.island.phase == Phase::Over);
        contenders.filter(move |&seat| Some(self.score(seat).rank()) == best)
    }

    pub(crate) fn standing(&self, seat: Seat) -> Standing {
        let clan = &self.clans[seat];
        let Holdings { wood, standing, fallen, .. } = clan.holdings;
        let mut statues: Vec<u8> = standing.heights().chain(fallen.heights()).collect();
        statues.sort_unstable();
        Standing { points: self.score(seat).total(), wood, workers: clan.living(), statues }
    }
}
