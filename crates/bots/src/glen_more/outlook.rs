//! How much of the game is left. The chain moves on by one place a draw, so this is exact.

use cairn_core::{Game, Seat};
use cairn_glen_more::{Chain, GlenMore, Place, Tile};

/// The draws that the chain is short of.
#[inline]
pub(super) fn draws_owed(game: &GlenMore) -> u8 {
    (Chain::LENGTH - game.chain().places().len()) as u8
}

/// The draws before the figure of `seat` is at the back of a full chain.
#[inline]
pub(super) fn draws_until_turn(game: &GlenMore, seat: Seat) -> u8 {
    draws_owed(game) + game.chain().position(Place::Figure(seat)).unwrap_or(0) as u8
}

/// The tiles that the stacks will hold at the next turn of `seat`: none if it has no more.
#[inline]
pub fn tiles_at_next_turn(game: &GlenMore, seat: Seat) -> u8 {
    game.stacks().count().saturating_sub(draws_until_turn(game, seat))
}

#[inline]
pub(super) fn nobody_moves_again(game: &GlenMore) -> bool {
    game.players().seats().all(|seat| tiles_at_next_turn(game, seat) == 0)
}

/// Whether the mover has no more turns once it has taken `tile`.
#[inline]
pub(super) fn is_last_tile(game: &GlenMore, tile: Tile) -> bool {
    let draws = usize::from(game.stacks().count());
    game.chain().position(Place::Tile(tile)).is_some_and(|place| place >= draws)
}

pub fn scorings_left(game: &GlenMore) -> u8 {
    4 - game.stacks().next_scoring()
}
