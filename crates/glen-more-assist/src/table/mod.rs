//! What each part of the page's table shows, as plain values that can be compared. Only the page
//! uses this module, so it may change with any release.

mod amount;
mod camera;
mod cells;
mod chain;
mod choice;
mod desk;
mod flights;
mod layout;
mod milestone;
mod pace;
mod plan;
mod reckoning;
mod scene;
mod sound;
mod standing;

pub use amount::Amount;
pub use camera::{Bounds, Framing, Point, Shot};
pub use cells::{OpenCell, PlacedTile, Role, cells_to_show, open_cells, placed_tiles};
pub use chain::{ChainTile, chain_tiles, figures_behind, slot_of};
pub use choice::{Choice, Picture, Shape, Tap, last_member_warning, other_payments, outcome};
pub use desk::{Desk, Note, Tone, unused};
pub use flights::{Cargo, Flight, Stop, waves};
pub use layout::Layout;
pub use milestone::Milestone;
pub use pace::{followed_seat, pause_before};
pub use plan::Plan;
pub use reckoning::{Line, final_lines, forecast_lines, running_total, scorings, verdict};
pub use scene::{Scene, Selection, all_offers};
pub use sound::sounds;
pub use standing::{Standing, split_name};
