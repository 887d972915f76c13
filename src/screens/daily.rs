//! One deal a day for each game, the same for everyone.

use std::time::Duration;

use cairn_core::{Header, Seat};
use cairn_library::{Key, Summary};
use cairn_session::{DAILY_RIVALS, Holding, daily_seed};
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::dates::Day;
use crate::platform::route::Route;
use crate::platform::storage::{track_other_tabs, with_library};
use crate::platform::words::t;
use crate::screens::naming::Naming;
use crate::screens::new_game::{computer, owner, start};
use crate::screens::share::{app_address, share_text};
use crate::session::{TableGame, default_options};

const CALENDAR_IS_READ_EVERY: Duration = Duration::from_secs(30);

/// Today's deal by this device's calendar: to start, to go on with, or to tell of.
pub(crate) fn daily_button<G: TableGame>(naming: Naming) -> AnyView {
    button(G::NAME, Callback::from(naming.before(play::<G>)))
}

fn button(game: &'static str, play: Callback<()>) -> AnyView {
    let today = today();
    let save = Memo::new(move |_| daily_game(game, &today.read()));
    let button = move || {
        let save = save.get();
        let label = if save.is_some() { t!("daily-resume") } else { t!("daily-play") };
        save.and_then(|save| share_button(&save, &today.read()))
            .unwrap_or_else(|| view! { <Button icon="calendar" label on_press=play /> }.into_any())
    };
    button.into_any()
}

/// Looks again, since the day may have changed or another tab have begun it.
fn play<G: TableGame>() {
    let day = Day::today();
    if let Some(save) = untrack(|| daily_game(G::NAME, &day.to_string())) {
        return Route::Game(save.key.to_string()).go();
    }
    let players = std::iter::once(owner()).chain(DAILY_RIVALS.map(computer)).collect();
    let seed = Some(daily_seed(day.year, day.month, day.day));
    let header = Header { players, options: default_options::<G>(), seed, id: None };
    start::<G>(header, Holding::Everyone, Some(day.to_string()));
}

fn daily_game(game: &str, date: &str) -> Option<Summary> {
    let games = with_library(|library| library.daily_games(date));
    games.into_iter().find(|summary| summary.game.name() == game)
}

/// The date, also on a page that is left open overnight.
fn today() -> Memo<String> {
    let tick = Trigger::new();
    if let Ok(timer) = set_interval_with_handle(move || tick.notify(), CALENDAR_IS_READ_EVERY) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| {
        tick.track();
        // That includes the page being shown again.
        track_other_tabs();
        Day::today().to_string()
    })
}

/// For the table of a finished game: nothing unless that was a daily deal.
pub(crate) fn result_button() -> impl IntoView {
    let key = if let Route::Game(key) = Route::current() { Some(Key::named(&key)) } else { None };
    let save = Memo::new(move |_| with_library(|library| library.entry(key.as_ref()?)?.summary()));
    let today = today();
    move || share_button(save.read().as_ref()?, &today.read())
}

/// Shares a finished daily deal's result, which gives none of the deal away.
fn share_button(save: &Summary, today: &str) -> Option<AnyView> {
    let (date, (points, place)) = (save.daily.as_deref()?, save.state.result_of(Seat::FIRST)?);
    let text = t!(
        "daily-result",
        game = t!(format!("game-{}", save.game.name())),
        date = date,
        points = points,
        place = place,
        players = save.header.players.len(),
        help = if save.notes.assisted { "assisted" } else { "unassisted" },
        address = app_address(),
    );
    let label = match date == today {
        true => t!("daily-share", points = points),
        false => t!("daily-share-earlier", points = points),
    };
    Some(
        view! { <Button icon="share" label on_press=move || share_text(text.clone()) /> }
            .into_any(),
    )
}
