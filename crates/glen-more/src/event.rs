use cairn_core::{BySeat, Seat};

use crate::{Cell, Payment, Reckoning, Resource, Scoring, Tile};

/// Something that a move made happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Drew(Tile),
    /// The die moved onto `tile`, which left the game.
    Rolled {
        pips: u8,
        tile: Tile,
    },
    /// It lay behind every figure, and left the game.
    Dropped(Tile),
    Sold {
        seat: Seat,
        resource: Resource,
        cell: Cell,
        coins: u8,
    },
    /// `coins` went to the market for the bought cubes of `payment`.
    Took {
        seat: Seat,
        tile: Tile,
        cell: Cell,
        payment: Payment,
        coins: u8,
    },
    Discarded {
        seat: Seat,
        tile: Tile,
    },
    /// `tile` was activated for `gain`. `coins` went to the market for the bought cubes.
    Used {
        seat: Seat,
        tile: Tile,
        cell: Cell,
        payment: Payment,
        coins: u8,
        gain: Gain,
    },
    /// The activation that follows is the one that Loch Ness allows.
    NessUsed(Seat),
    /// A one-time gain, on or from the `tile` at `cell`.
    Gained {
        seat: Seat,
        tile: Tile,
        cell: Cell,
        gain: Gain,
    },
    Walked {
        seat: Seat,
        from: Cell,
        to: Cell,
    },
    Promoted {
        seat: Seat,
        cell: Cell,
    },
    Ended(Seat),
    Scored(Scoring),
    /// The final scoring, which ends the game.
    Reckoned(BySeat<Reckoning>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// Onto the tile.
    Cube(Resource),
    /// Onto the tile.
    Members(u8),
    Barrels(u8),
    Coins(u8),
    Points(u8),
    /// A movement point.
    Step,
    /// The special place's card.
    Card,
}
