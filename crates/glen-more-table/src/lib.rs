//! Glen More's table without a screen: what each part shows, what a tap does, and the words for
//! all of it. It decides nothing about the rules: every move that it offers is one of the engine's.

mod amount;
mod automatic;
mod camera;
mod cells;
mod chain;
mod choice;
mod clan;
mod desk;
mod flights;
mod layout;
mod milestone;
mod narration;
mod news;
mod offer;
mod pace;
mod picker;
mod plan;
mod preview;
mod reckoning;
mod sale;
mod scene;
mod sound;
mod taking;
mod tap;
pub mod words;

pub use amount::Amount;
pub use automatic::{automatic_move, closing_moves};
pub use camera::{Bounds, Framing, Point, Shot};
pub use cells::{OpenCell, PlacedTile, Role, cells_to_show, open_cells, placed_tiles};
pub use chain::{ChainTile, chain_tiles, figures_behind, slot_of};
pub use choice::{Choice, Picture, Shape, outcome, warning};
pub use clan::ClanSummary;
pub use desk::{Desk, Note, Tone, unused};
pub use flights::{Cargo, Flight, Stop, waves};
pub use layout::Layout;
pub use milestone::Milestone;
pub use narration::{describe, describe_turn};
pub use news::News;
pub use offer::{Offer, offers};
pub use pace::{followed_seat, pause_before};
pub use picker::{Picker, Purchase};
pub use plan::Plan;
pub use preview::{Preview, Wait};
pub use reckoning::{Line, final_lines, forecast_lines, running_total, scorings, verdict};
pub use sale::{Sale, sale_of};
pub use scene::{Scene, Selection, all_offers};
pub use sound::sounds;
pub use taking::{Obstacle, cells_for, sensible_payment};
pub use tap::Tap;

use cairn_glen_more::{Event, GlenMore, Move};

/// The position after `moves`, up to an illegal one, and what happened.
fn try_out(game: &GlenMore, moves: &[Move]) -> (GlenMore, Vec<Event>) {
    use cairn_core::Game;
    let mut game = *game;
    let events = moves.iter().map_while(|&mv| game.play(mv).ok()).flatten().collect();
    (game, events)
}
