//! The ladder, as the person at this device climbs it.

mod next;

use cairn_core::{Bot, Rung};
use cairn_games::GameId;
use cairn_journal::LOWEST_RATING;
use leptos::prelude::*;

pub(crate) use next::next_game_button;

use crate::platform::settings::setting;
use crate::platform::storage::journal;
use crate::platform::words::{numeral, t};
use crate::screens::new_game::start_against;
use crate::session::{TableGame, default_options};

/// The rung that gives an even game. It tracks the journal.
pub(crate) fn offer(game: GameId) -> Rung {
    let journal = journal();
    let career = journal.career(game);
    // Until a game is finished, a level above the default that the first release remembered stands.
    let chosen = setting(|settings| Bot::from_name(&settings.level));
    let chosen = chosen.filter(|&level| level > Bot::Easy && !journal.has_results(game));
    chosen.and_then(Bot::rung).unwrap_or_else(|| career.offered_rung())
}

pub(crate) fn offered_rung(game: GameId) -> Rung {
    untrack(|| offer(game))
}

pub(crate) fn start_quick_game<G: TableGame>() {
    start_against::<G>(offered_rung(GameId::of::<G>()), 1, default_options::<G>());
}

/// "Your rating: 1012 (+23)". `before` is `None` for the first figure that is shown.
pub(crate) fn rating_change(before: Option<i32>, after: i32) -> String {
    let rating = after.to_string();
    match before.map(|before| after - before) {
        None => t!("rating-first", rating = rating),
        Some(0) if after == LOWEST_RATING => t!("rating-lowest", rating = rating),
        Some(0) => t!("rating-stays", rating = rating),
        Some(change) => t!("rating-changed", rating = rating, change = signed(change)),
    }
}

/// With a plus, or a true minus sign.
pub(crate) fn signed(number: i32) -> String {
    if number > 0 { format!("+{number}") } else { numeral(number) }
}
