//! Whether and how a tile of the chain can be taken.

use cairn_core::{Message, message};
use cairn_glen_more::{Cell, Cost, GlenMore, Item, Line, Move, Payment, Refusal, Tile};

use crate::Sale;
use crate::sale::cheapest;

/// Why the mover cannot take a tile as things stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoMember,
    /// No clan member stands next to a cell that fits a tile with this line.
    NoCell(Line),
    /// Both ends of the river, or of the road, face a plain edge.
    DeadEnds(Line),
    /// Whoever could be paid is needed to place the tile.
    NoSparePerson,
    Unpaid(Refusal),
    /// Too few coins, which the sale would mend.
    NeedsSale(Refusal, Sale),
}

impl Obstacle {
    pub fn to(game: &GlenMore, tile: Tile) -> Option<Self> {
        let (own, line) = (game.own(), tile.line());
        Some(if game.can_take(tile) {
            return None;
        } else if own.manned().is_empty() {
            Self::NoMember
        } else if line != Line::Plain && own.placements_near(line, own.plots()).is_empty() {
            Self::DeadEnds(line)
        } else if own.placements(line).is_empty() {
            Self::NoCell(line)
        } else {
            Self::to_paying(game, tile.cost())
        })
    }

    fn to_paying(game: &GlenMore, cost: Cost) -> Self {
        let refusals = cost.baskets().iter().filter_map(|&basket| game.check_bill(basket).err());
        let mildest = refusals.min_by_key(|refusal| match refusal {
            Refusal::TooFewCoins { price, .. } => *price,
            _ => u8::MAX,
        });
        match (mildest, cheapest(game, cost.baskets())) {
            (Some(refusal), Some((_, sale, _))) => Self::NeedsSale(refusal, sale),
            (Some(refusal), None) => Self::Unpaid(refusal),
            (None, _) if cost == Cost::Person => Self::NoSparePerson,
            (None, _) => Self::Unpaid(Refusal::NoBarrel),
        }
    }

    pub fn reason(&self) -> Message {
        match self {
            Self::NoMember => message!("gm-why-no-member"),
            Self::NoCell(Line::River) => message!("gm-why-no-river-end"),
            Self::NoCell(Line::Road) => message!("gm-why-no-road-end"),
            Self::NoCell(_) => message!("gm-why-no-cell"),
            Self::DeadEnds(Line::River) => message!("gm-why-river-blocked"),
            Self::DeadEnds(_) => message!("gm-why-road-blocked"),
            Self::NoSparePerson => message!("gm-why-no-person"),
            Self::Unpaid(refusal) | Self::NeedsSale(refusal, _) => (*refusal).into(),
        }
    }
}

/// The payment to preselect for a tile that can be taken: own cubes before bought ones, and the
/// clan member whose loss leaves the most cells, before a chieftain.
pub fn sensible_payment(game: &GlenMore, tile: Tile) -> Option<Payment> {
    if let Some((basket, sale, _)) = cheapest(game, tile.cost().baskets()) {
        return sale.moves.is_empty().then(|| game.notate_payment(&game.payment(basket)));
    }
    let mut best = None;
    game.for_each_tile_payment(tile.cost(), &mut |payment| {
        let manned = game.manned_after(&payment);
        let cells = game.own().placements_near(tile.line(), manned).len();
        let merit = (payment.items() != [Item::Chieftain], cells, manned.len());
        if cells > 0 {
            best = best.max(Some((merit, game.notate_payment(&payment))));
        }
    });
    best.map(|(_, payment)| payment)
}

/// Where `tile` may go once `payment` is made, from north-west to south-east.
pub fn cells_for(game: &GlenMore, tile: Tile, payment: Payment) -> Vec<Cell> {
    let mut cells = game.own().placements(tile.line()).to_vec();
    cells.retain(|&cell| game.check(Move::Take { tile, cell, payment }).is_ok());
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells
}
