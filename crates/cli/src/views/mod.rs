//! A seat's view as JSON, for a bot in another language. `docs/bots.md` lists the keys.

mod glen_more;
mod moai;

use cairn_core::Game;
use serde_json::Value;

pub(crate) trait Shown: Game {
    fn shown(view: &Self::View) -> Value;
}
