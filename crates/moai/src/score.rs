use cairn_core::Seat;

use crate::{Holdings, Phase, Position};

/// A clan's points as if the game ended now, by their source. All of it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub standing: u16,
    pub fallen: u16,
    pub workers: u16,
    pub wood: u16,
    pub head_start: u16,
    /// The tallest standing statue, which breaks a tie.
    pub tallest: Option<u8>,
}

impl Score {
    pub const PER_WORKER: u16 = 1;
    pub const PER_WOOD: u16 = 2;

    #[inline]
    pub fn total(self) -> u16 {
        self.standing + self.fallen + self.workers + self.wood + self.head_start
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
        let (clan, rules) = (&self.clans[seat], &self.island.rules);
        let Holdings { standing, fallen, wood, .. } = clan.holdings;
        let worth = |height| u16::from(rules.numbers.fallen_statue.points(height));
        Score {
            standing: standing.heights().map(u16::from).sum(),
            fallen: fallen.heights().map(worth).sum(),
            workers: u16::from(clan.living()) * Score::PER_WORKER,
            wood: u16::from(wood) * Score::PER_WOOD,
            head_start: rules.head_starts[seat].points.into(),
            tallest: standing.tallest(),
        }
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
