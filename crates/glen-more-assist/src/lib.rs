//! What the Glen More table works out for the player who is to move. It decides nothing about
//! the rules: every move that it offers is one of the engine's.

mod free;
mod news;
mod offer;
mod picker;
mod preview;
mod sale;
#[doc(hidden)]
pub mod table;
mod taking;
pub mod words;

pub use free::{automatic_move, closing_moves};
pub use news::News;
pub use offer::{Offer, offers, points_left};
pub use picker::{Picker, Purchase};
pub use preview::{Preview, Wait};
pub use sale::{Sale, sale_of};
pub use taking::{Obstacle, cells_for, sensible_payment};

use cairn_glen_more::{Event, GlenMore, Move};

/// The position after `moves`, up to an illegal one, and what happened.
fn try_out(game: &GlenMore, moves: &[Move]) -> (GlenMore, Vec<Event>) {
    use cairn_core::Game;
    let mut game = *game;
    let events = moves.iter().map_while(|&mv| game.play(mv).ok()).flatten().collect();
    (game, events)
}
