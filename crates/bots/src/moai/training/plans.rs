//! One-track plans, which forbid some moves.

use cairn_moai::{Move, Position, Space, Spaces, Zone};

/// Whether the seat that is next may make a move.
type Plan = fn(&Position, Move) -> bool;

/// Never bid, never carve, and only farm.
pub const PLANS: [Plan; 3] = [never_bid, never_carve, only_farm];

fn never_bid(_: &Position, mv: Move) -> bool {
    !matches!(mv, Move::Bid(cards) if !cards.is_empty())
}

fn never_carve(_: &Position, mv: Move) -> bool {
    match mv {
        Move::Place(_, space) => space.zone() != Zone::Volcano,
        Move::Carve(_) => false,
        _ => true,
    }
}

/// Every worker must be placed, so those that find no field or boat go to the forest.
fn only_farm(position: &Position, mv: Move) -> bool {
    let open = position.open_spaces(position.next().seat().unwrap_or_default());
    let farms = open & (Spaces::from(Space::FIELD) | Space::BOAT);
    match mv {
        Move::Place(_, space) if !farms.is_empty() => farms.has(space),
        _ => never_carve(position, mv),
    }
}
