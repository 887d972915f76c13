//! Moai's table without a screen: how taps become moves, what is shown while a resolution is
//! played out, and the words for all of it. It reads views, never positions.

mod automatic;
mod choice;
mod clan;
mod decision;
mod desk;
mod flights;
mod groves;
mod meal;
mod narration;
mod pace;
mod piece;
mod reckoning;
mod reveal;
mod scene;
mod sound;
mod tap;
mod words;

pub use automatic::{idle_answer, is_idle_question};
pub use choice::{Choice, warning};
pub use clan::{ClanSummary, statues_of};
pub use decision::{Decision, Draft, Outcome};
pub use desk::{Prompt, waiting_for};
pub use flights::{Anchor, Route, routes};
pub use groves::Grove;
pub use meal::Meal;
pub use narration::{describe, describe_move};
pub use pace::pause_before;
pub use piece::{Contents, Piece, Pile, Plot, Room};
pub use reckoning::is_tie_broken;
pub use reveal::{Reveal, ShownBid};
pub use scene::{Scene, Token, changed_spaces};
pub use sound::sound;
pub use tap::{Focus, Tap};
pub use words::{space_name, step_name};
