use cairn_core::Seat;
use cairn_glen_more::{Cell, Move, Payment};

use crate::Purchase;

/// What a tap on a choice does.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    /// All at once, so that one undo takes them back.
    Play(Vec<Move>),
    /// Shows a territory, and perhaps selects one of its tiles.
    Show(Seat, Option<Cell>),
    /// Opens the sheet of payments, starting from this one.
    ChoosePayment(Purchase, Option<Payment>),
    OpenReckoning,
}
