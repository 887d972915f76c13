use cairn_core::{Player, Seat};

use crate::platform::words::{say, t};

/// A player's name, or "Player 2" or "Computer 2" for an empty one. It is for showing: a
/// right-to-left name comes between marks that keep it from reordering its neighbours.
pub(crate) fn player_name(player: Option<&Player>, seat: Seat) -> String {
    match player.map(|player| (player, player.shown_name())) {
        None => t!("player-unnamed", seat = seat.number()),
        Some((player, "")) => say(&player.unnamed(seat)),
        Some((_, name)) => cairn_text::isolated(name),
    }
}
