use cairn_core::{Player, Seat};
use cairn_ladder::shown_name;

use crate::platform::words::t;

/// A player's name, or "Player 2" or "Computer 2" for an empty one. It is for showing: a
/// right-to-left name comes between marks that keep it from reordering its neighbours.
pub(crate) fn player_name(player: Option<&Player>, seat: Seat) -> String {
    let is_computer = player.is_some_and(|player| player.kind.bot().is_some());
    match player.map(shown_name) {
        Some("") if is_computer => t!("computer-unnamed", seat = seat.number()),
        None | Some("") => t!("player-unnamed", seat = seat.number()),
        Some(name) => cairn_text::isolated(name),
    }
}
