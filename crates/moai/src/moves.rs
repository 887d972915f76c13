use cairn_core::Seat;

use crate::{Card, Cards, EpochId, Space, Strength, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance: a Rapa Nui card for the seat being dealt to.
    Deal(Card),
    /// Chance: an epoch card for this round.
    Draw(EpochId),
    Bid(Cards),
    /// The Birdman names who comes next in a tie.
    Rank(Seat),
    Choose(EpochId, Option<Target>),
    Place(Strength, Space),
    /// The lesser worker first: see [`Move::swap`].
    Swap(Worker, Worker),
    Pass,
    /// The Birdman settles a tie in the forest.
    Award(Seat),
    Carve(Space),
    Lose(Worker),
    Raid(Strength, Seat),
    Withdraw(Worker),
    /// The lower card first: see [`Move::birth`].
    Birth(Strength, Strength),
    Build,
    End,
}

impl Move {
    /// The swap of two workers, named in either order.
    pub fn swap(one: Worker, other: Worker) -> Self {
        Self::Swap(one.min(other), one.max(other))
    }

    /// The birth from two cards, named in either order.
    pub fn birth(one: Strength, other: Strength) -> Self {
        Self::Birth(one.min(other), one.max(other))
    }
}

/// What a disaster strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// Fire.
    Wood(Seat),
    /// Fire.
    Boat(Seat),
    /// Sickness.
    Workers(Seat, Space),
    /// Erosion.
    EmptyField,
    /// Erosion.
    Farmer(Seat, Strength),
    /// Topple, by height.
    Statue(Seat, u8),
}

impl Target {
    #[inline]
    pub fn victim(self) -> Option<Seat> {
        match self {
            Self::Wood(seat)
            | Self::Boat(seat)
            | Self::Workers(seat, _)
            | Self::Farmer(seat, _)
            | Self::Statue(seat, _) => Some(seat),
            Self::EmptyField => None,
        }
    }
}
