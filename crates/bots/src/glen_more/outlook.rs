//! How much of the game is left. The chain moves on by one place a draw, so this is exact.

use cairn_core::Seat;
use cairn_glen_more::{Chain, GlenMore, Place};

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

pub fn scorings_left(game: &GlenMore) -> u8 {
    4 - game.stacks().next_scoring()
}
