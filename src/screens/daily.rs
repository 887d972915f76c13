//! One deal a day for each game, the same for everyone.

use cairn_core::Header;
use cairn_session::{DAILY_RIVALS, daily_seed};
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::route::Route;
use crate::platform::storage::{DailyResult, daily_game, finished_daily};
use crate::platform::words::t;
use crate::screens::new_game::{computer, owner, start};
use crate::session::TableGame;
use crate::session::default_options;

/// Today's deal by this device's calendar: to start, to go on with, or to tell of.
pub(crate) fn daily_button<G: TableGame>() -> AnyView {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let date = crate::platform::dates::today();
    let Some(game) = daily_game(G::NAME, &date) else {
        let begin = move || {
            let players = std::iter::once(owner()).chain(DAILY_RIVALS.map(computer)).collect();
            let seed = Some(daily_seed(year, month, day));
            start::<G>(
                Header { players, options: default_options::<G>(), seed, id: None },
                Some(date.clone()),
            );
        };
        return view! { <Button icon="calendar" label=t!("daily-play") on_press=begin /> }
            .into_any();
    };
    match game.result {
        Some(result) => share_button(G::NAME, &date, &result),
        None => {
            let resume = move || Route::Game(game.key.clone()).go();
            view! { <Button icon="calendar" label=t!("daily-resume") on_press=resume /> }.into_any()
        }
    }
}

/// For the table of a finished game: nothing unless that was a daily deal.
pub(crate) fn result_button(game: &'static str) -> impl IntoView {
    let key = if let Route::Game(key) = Route::current() { Some(key) } else { None };
    let daily = Memo::new(move |_| finished_daily(key.as_deref()?));
    move || daily.get().map(|(date, result)| share_button(game, &date, &result))
}

/// Shares a daily deal's result, which gives none of the deal away.
fn share_button(game: &str, date: &str, result: &DailyResult) -> AnyView {
    let location = window().location();
    let address = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    let text = t!(
        "daily-result",
        game = t!(format!("game-{game}")),
        date = date,
        points = result.points,
        place = result.place,
        players = result.players,
        help = if result.assisted { "assisted" } else { "unassisted" },
        address = address,
    );
    let label = t!("daily-share", points = result.points);
    view! { <Button icon="share" label on_press=move || crate::screens::share::share_text(text.clone()) /> }
        .into_any()
}
