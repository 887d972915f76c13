//! The bad habit that has cost most in one's reviewed games, and the way to its guide and puzzles.

use cairn_coach::Habits;
use cairn_games::{GameId, with_game};
use cairn_journal::HabitCosts;
use leptos::prelude::*;

use crate::platform::route::Route;
use crate::platform::words::{say, t};

pub(super) fn costliest_habit(game: GameId, games: &[HabitCosts]) -> Option<AnyView> {
    let games: Vec<_> = games.iter().cloned().map(Habits).collect();
    let (claim, evidence) = with_game!(game, G => Habits::costliest::<G>(&games))?;
    let puzzles = Route::Puzzle(format!("{}/{}", game.name(), claim.topic));
    let section = view! {
        <div class="stack stats-habit">
            <h3>{t!("habit-title", advice = claim.title)}</h3>
            <p>{say(&evidence)}</p>
            <div class="actions">
                <a class="button" href=Route::Guide(game.name().into()).href()>{t!("guide-link")}</a>
                <a class="button" href=puzzles.href()>{t!("habit-practise")}</a>
            </div>
        </div>
    };
    Some(section.into_any())
}
