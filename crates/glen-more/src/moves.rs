use crate::{Cell, Payment, Plot, Resource, Tile};

/// A move, as a record writes it. `At` names a tile of the mover's territory.
///
/// The list of legal moves is sorted by the derived order, and links store places in that list:
/// the order of the variants, and of their fields, never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move<At = Cell> {
    Draw(Tile),
    Roll(u8),
    Sell(Resource, At),
    Take {
        tile: Tile,
        cell: Cell,
        payment: Payment<At>,
    },
    Discard(Tile),
    /// A cube for Loch Lochy, or for Iona Abbey through Loch Shiel.
    Gain(Resource),
    /// Activates any tile but Iona Abbey.
    Use(At, Payment<At>),
    /// Activates Iona Abbey.
    UseFor(At, Resource),
    /// One step of a clan member.
    Walk {
        from: At,
        to: At,
    },
    Promote(At),
    End,
}

/// A move with its tiles already looked up, for [`GlenMore::apply`](crate::GlenMore::apply).
pub type Action = Move<Plot>;

impl<At: Copy + Ord> Move<At> {
    /// The same move, with its tiles named another way.
    pub(crate) fn rename<To: Copy + Ord, E>(
        self,
        name: impl Fn(At) -> Result<To, E>,
    ) -> Result<Move<To>, E> {
        Ok(match self {
            Self::Draw(tile) => Move::Draw(tile),
            Self::Roll(pips) => Move::Roll(pips),
            Self::Sell(resource, at) => Move::Sell(resource, name(at)?),
            Self::Take { tile, cell, payment } => {
                Move::Take { tile, cell, payment: payment.rename(&name)? }
            }
            Self::Discard(tile) => Move::Discard(tile),
            Self::Gain(resource) => Move::Gain(resource),
            Self::Use(at, payment) => Move::Use(name(at)?, payment.rename(&name)?),
            Self::UseFor(at, resource) => Move::UseFor(name(at)?, resource),
            Self::Walk { from, to } => Move::Walk { from: name(from)?, to: name(to)? },
            Self::Promote(at) => Move::Promote(name(at)?),
            Self::End => Move::End,
        })
    }
}
