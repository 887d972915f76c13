//! One deal a day for each game, the same for everyone.

use std::time::Duration;

use cairn_core::Header;
use cairn_games::GameId;
use cairn_journal::{DAILY_RIVALS, GameResult, daily_seed};
use cairn_library::{Key, Summary};
use cairn_sitting::Holding;
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::dates::Day;
use crate::platform::route::Route;
use crate::platform::storage::{journal, track_other_tabs, with_library};
use crate::platform::words::t;
use crate::screens::later::when_loaded;
use crate::screens::naming::Naming;
use crate::screens::new_game::{computer, owner, start};
use crate::screens::share::{app_address, share_text};
use crate::session::{TableGame, default_options};

const CALENDAR_IS_READ_EVERY: Duration = Duration::from_secs(30);

/// Today's deal by this device's calendar: to start, to go on with, or to tell of.
pub(crate) fn daily_button<G: TableGame>(naming: Naming) -> AnyView {
    let play = || when_loaded(|later| (later.play_daily_deal)(GameId::of::<G>()));
    button(GameId::of::<G>(), Callback::from(naming.before(play)))
}

fn button(game: GameId, play: Callback<()>) -> AnyView {
    let today = today();
    let is_over = Memo::new(move |_| daily_game(game, &today.read()).map(|save| save.is_over()));
    let result = Memo::new(move |_| journal().daily_result(game, &today.read()).cloned());
    let button = move || {
        let label = match is_over.get() {
            Some(true) => t!("daily-over"),
            Some(false) => t!("daily-resume"),
            None => t!("daily-play"),
        };
        (result.get().and_then(|result| share_button(&result, &today.read())))
            .unwrap_or_else(|| view! { <Button icon="calendar" label on_press=play /> }.into_any())
    };
    button.into_any()
}

/// Looks again, since the day may have changed or another tab have begun it.
pub(super) fn play<G: TableGame>() {
    let day = Day::today();
    if let Some(save) = untrack(|| daily_game(GameId::of::<G>(), &day.to_string())) {
        return Route::Game(save.key.to_string()).go();
    }
    let players = std::iter::once(owner()).chain(DAILY_RIVALS.map(computer)).collect();
    let seed = Some(daily_seed(day.year, day.month, day.day));
    let header = Header { players, options: default_options::<G>(), seed, id: None };
    start::<G>(header, Holding::Everyone, Some(day.to_string()));
}

fn daily_game(game: GameId, date: &str) -> Option<Summary> {
    let games = with_library(|library| library.daily_games(date));
    games.into_iter().find(|summary| summary.game == game)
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
    let result = Memo::new(move |_| {
        let save = with_library(|library| library.summary(key.as_ref()?))?;
        journal().result(save.game_ref()?).cloned()
    });
    let today = today();
    move || share_button(result.read().as_ref()?, &today.read())
}

/// Shares a finished daily deal's result, which gives none of the deal away.
fn share_button(result: &GameResult, today: &str) -> Option<AnyView> {
    let (date, own) = (result.daily.as_deref()?, result.own().filter(|_| result.is_scored)?);
    let (points, place) = (own.points, own.place);
    let text = t!(
        "daily-result",
        game = t!(format!("game-{}", result.game.name())),
        date = date,
        points = points,
        place = place,
        players = result.seats.len(),
        help = if result.assisted { "assisted" } else { "unassisted" },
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
