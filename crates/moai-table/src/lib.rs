//! Moai's table without a screen: how taps become moves, what is shown while a resolution is
//! played out, and the words for all of it. It reads views, never positions.

mod choice;
mod clan;
mod decision;
mod flight;
mod groves;
mod idle;
mod meal;
mod narration;
mod pace;
mod piece;
mod prompt;
mod reveal;
mod scene;
mod sound;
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
    groves::Grove,
    idle::{idle_answer, is_idle_question},
    meal::Meal,
    piece::{Contents, Piece, Pile, Plot, Room},
    reveal::{Reveal, ShownBid},
    scene::changed_spaces,
    sound::sound,
};
