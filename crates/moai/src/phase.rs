use cairn_core::Seat;

use crate::{Space, Spaces, Strength};

/// What is being decided. All of it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// `left` counts the card about to be dealt, here and below.
    OpeningDeal {
        seat: Seat,
        left: u8,
    },
    Draw {
        left: u8,
    },
    Bid {
        seat: Seat,
    },
    /// The first `settled` places of the turn order stand, and the Birdman names the next.
    Rank {
        settled: u8,
    },
    Choose {
        seat: Seat,
    },
    Sickness {
        taker: Seat,
        victim: Seat,
        space: Space,
    },
    Place {
        seat: Seat,
    },
    Award {
        space: Space,
    },
    Carve {
        seat: Seat,
        unused: Spaces,
    },
    /// `hunger` units of the shortfall are still to be met.
    Feed {
        seat: Seat,
        hunger: u8,
    },
    /// `hunger` is what the raider has left to meet after this raid.
    Raided {
        raider: Seat,
        hunger: u8,
        victim: Seat,
        strength: Strength,
    },
    Deal {
        seat: Seat,
        left: u8,
    },
    /// `given` counts the workers withdrawn from each zone, in the order of `Zone::ALL`.
    Withdraw {
        seat: Seat,
        left: u8,
        given: [u8; 4],
    },
    /// Births and the boat, until `end`.
    Grow {
        seat: Seat,
    },
    Over,
}

/// The parts of a round, as players know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Bidding,
    EpochCards,
    Placing,
    Forest,
    Volcano,
    Food,
    Upkeep,
}

impl Step {
    pub const ALL: [Self; 7] = [
        Self::Bidding,
        Self::EpochCards,
        Self::Placing,
        Self::Forest,
        Self::Volcano,
        Self::Food,
        Self::Upkeep,
    ];

    pub fn name(self) -> &'static str {
        ["bidding", "epoch-cards", "placing", "forest", "volcano", "food", "upkeep"][self as usize]
    }
}

impl Phase {
    /// What is due, in a word, by which messages pick their wording.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpeningDeal { .. } | Self::Deal { .. } => "deal",
            Self::Draw { .. } => "draw",
            Self::Bid { .. } => "bid",
            Self::Rank { .. } => "rank",
            Self::Choose { .. } => "choose",
            Self::Sickness { .. } | Self::Raided { .. } => "lose",
            Self::Place { .. } => "place",
            Self::Award { .. } => "award",
            Self::Carve { .. } => "carve",
            Self::Feed { .. } => "feed",
            Self::Withdraw { .. } => "withdraw",
            Self::Grow { .. } => "grow",
            Self::Over => "over",
        }
    }

    /// None before the first round and after the last.
    pub fn step(self) -> Option<Step> {
        Some(match self {
            Self::OpeningDeal { .. } | Self::Over => return None,
            Self::Draw { .. } | Self::Bid { .. } | Self::Rank { .. } => Step::Bidding,
            Self::Choose { .. } | Self::Sickness { .. } => Step::EpochCards,
            Self::Place { .. } => Step::Placing,
            Self::Award { .. } => Step::Forest,
            Self::Carve { .. } => Step::Volcano,
            Self::Feed { .. } | Self::Raided { .. } => Step::Food,
            Self::Deal { .. } | Self::Withdraw { .. } | Self::Grow { .. } => Step::Upkeep,
        })
    }
}
