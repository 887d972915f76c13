//! Moai's table without a screen: how taps become moves, what is shown while a resolution is
//! played out, and the words for all of it. It reads views, never positions.

mod choice;
mod clan;
mod decision;
mod flight;
mod meal;
mod narration;
mod pace;
mod piece;
mod prompt;
mod scene;
mod tap;
mod words;

pub use decision::{Decision, Draft, Outcome};
pub use narration::{describe, describe_move};
pub use pace::{Playback, pause_before};
pub use prompt::{Prompt, waiting_for};
pub use scene::{Scene, Token, touched_space};
pub use tap::{Focus, Tap};
pub use words::{Names, space_name, step_name, worker_name};

// Only the page uses these, so they may change with it.
#[doc(hidden)]
pub use {
    choice::{Choice, warning},
    clan::{ClanSummary, Ranking, split_name, statues_of},
    flight::{Anchor, Route, routes},
    meal::Meal,
    piece::{Contents, Piece, Pile, Plot, Room},
    scene::changed_spaces,
};
