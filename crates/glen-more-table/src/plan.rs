use cairn_core::{Message, message};
use cairn_glen_more::{Cell, GlenMore, Move, Payment, Tile};

use crate::{Picker, Preview, cells_for, sensible_payment, words};

/// A tile of the chain, ready to be placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub tile: Tile,
    pub payment: Payment,
    /// The payment that was wanted is not possible any more, and another stands in for it.
    pub is_substitute: bool,
    pub cells: Vec<(Cell, Preview)>,
}

impl Plan {
    /// With the `wanted` payment if that is possible, or else with the sensible one.
    pub fn new(game: &GlenMore, tile: Tile, wanted: Option<Payment>) -> Option<Self> {
        let paying = |payment, is_substitute| {
            let cells = cells_for(game, tile, payment).into_iter();
            let cells: Vec<_> =
                cells.map(|cell| (cell, Preview::of(game, tile, cell, payment))).collect();
            (!cells.is_empty()).then_some(Self { tile, payment, is_substitute, cells })
        };
        let as_wanted = wanted.and_then(|payment| paying(payment, false));
        as_wanted.or_else(|| paying(sensible_payment(game, tile)?, wanted.is_some()))
    }

    pub fn preview(&self, cell: Cell) -> Option<&Preview> {
        self.cells.iter().find(|(open, _)| *open == cell).map(|(_, preview)| preview)
    }

    /// The move that places the tile on `cell`, if it may go there.
    pub fn placing(&self, cell: Cell) -> Option<Move> {
        self.preview(cell).map(|_| Move::Take { tile: self.tile, cell, payment: self.payment })
    }

    pub(super) fn price(&self, game: &GlenMore) -> Message {
        match words::payment(&self.payment, Picker::coins(game, &self.payment)) {
            paid if paid.is_empty() => message!("gm-cost-free"),
            paid => message!("gm-you-pay", payment = paid),
        }
    }
}
