//! The ladder, as the person at this device climbs it.

mod next;
mod rating;

use cairn_core::Bot;
use cairn_games::GameId;
use cairn_ladder::{Career, Rung};
use cairn_library::LocalSummary;
use leptos::prelude::*;

pub(crate) use next::next_game_button;
pub(crate) use rating::rating_section;

use crate::platform::settings::setting;
use crate::platform::storage::with_library;
use crate::screens::new_game::start_against;
use crate::session::{TableGame, default_options};

/// The latest first. It tracks the library.
pub(crate) fn finished_games() -> Vec<LocalSummary> {
    with_library(|library| {
        library.local_summaries(library.list().into_iter().filter(|save| save.is_over)).collect()
    })
}

fn career(game: GameId) -> Career {
    Career::of(game, finished_games())
}

/// The rung that gives an even game.
pub(crate) fn offered_rung(game: GameId) -> Rung {
    untrack(|| offer(&career(game)))
}

/// The same for each game. It tracks the library, and reads it once.
pub(crate) fn offered_rungs() -> [(GameId, Rung); 2] {
    let games = finished_games();
    GameId::ALL.map(|game| (game, offer(&Career::of(game, games.iter().cloned()))))
}

pub(crate) fn start_quick_game<G: TableGame>() {
    start_against::<G>(offered_rung(GameId::of::<G>()), 1, default_options::<G>());
}

/// Until a game is rated, a level above the default that an earlier release remembered stands.
fn offer(career: &Career) -> Rung {
    let chosen = setting(|settings| Bot::from_name(&settings.level));
    let chosen = chosen.filter(|&level| level > Bot::Easy && career.games.is_empty());
    chosen.and_then(Rung::of_level).unwrap_or_else(|| career.even_rung())
}
