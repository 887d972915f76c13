//! How the turns of others are played out.

use cairn_core::{Game, Seat};
use cairn_glen_more::{GlenMore, Move, Phase};

/// The beats to wait before a move that needs nobody at the device. A rival's turn is shown in two
/// parts: the tile, and then all that it activates, whose pieces fly in waves.
pub fn pause_before(mv: Move, game: &GlenMore, is_mine: bool) -> f32 {
    let has_activated = game.used().iter().next().is_some();
    match mv {
        Move::Draw(_) if game.chain().passed() == 0 => 0.0,
        Move::Draw(_) => 0.15,
        _ if is_mine => 0.0,
        Move::End => 1.8,
        Move::Roll(_) | Move::Take { .. } | Move::Discard(_) => 0.5,
        // One clan member may take several steps, which would be lost in each other.
        Move::Walk { .. } | Move::Promote(_) => 0.3,
        _ if has_activated => 0.0,
        _ => 0.6,
    }
}

/// Whose territory an onlooker sees. The mover's comes into view once there is something to see
/// in it, and at the end a winning person's.
pub fn followed_seat(
    game: &GlenMore,
    viewer: Option<Seat>,
    before: Option<Seat>,
    is_person: impl Fn(Seat) -> bool,
) -> Seat {
    let waiting = match game.phase() {
        Phase::Take | Phase::Draw | Phase::Roll => before.or(viewer),
        Phase::Over => game.winners().into_iter().find(|&seat| is_person(seat)).or(viewer),
        _ => None,
    };
    waiting.unwrap_or(game.mover())
}
