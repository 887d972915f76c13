//! One deal a day for each game, the same for everyone.

use std::time::Duration;

use cairn_games::{GameId, with_game};
use cairn_journal::{DailyFact, Date, Deal, Fact};
use cairn_library::Summary;
use cairn_sitting::Holding;
use leptos::prelude::*;

use crate::platform::dates;
use crate::platform::route::Route;
use crate::platform::storage::{journal, note, track_other_tabs, with_library};
use crate::screens::later::when_loaded;
use crate::screens::naming::Naming;
use crate::screens::new_game::{owner, start};

const CALENDAR_IS_READ_EVERY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DealState {
    Fresh,
    Begun,
    Ended {
        /// `None` after a resignation.
        points: Option<i32>,
        place: u8,
        par: Option<i32>,
    },
    /// Its game is over, but is nobody's result or was struck out.
    Uncounted,
}

/// It tracks the library.
pub(crate) fn deal_state(game: GameId, date: Date) -> DealState {
    let journal = journal();
    let result = journal.daily_result(game, &date.to_string());
    match result.and_then(|result| Some((result.is_scored, result.own()?))) {
        Some((is_scored, own)) => DealState::Ended {
            points: is_scored.then_some(own.points),
            place: own.place,
            par: journal.par(game, date),
        },
        None => match daily_game(game, date) {
            Some(save) if save.is_over() => DealState::Uncounted,
            Some(_) => DealState::Begun,
            None => DealState::Fresh,
        },
    }
}

/// In days. It tracks the journal.
pub(crate) fn streak() -> usize {
    journal().streak(dates::now()).current
}

/// Starts today's deal, or opens its game.
pub(crate) fn play_today(game: GameId, naming: Naming) -> Callback<()> {
    with_game!(game, G => {
        let play = || when_loaded(|later| (later.play_daily_deal)(GameId::of::<G>()));
        Callback::from(naming.before(play))
    })
}

/// Starts a day's deal, or opens its game: another tab may have begun it.
pub(crate) fn play(game: GameId, date: Date) {
    if let Some(save) = untrack(|| daily_game(game, date)) {
        return Route::Game(save.key.to_string()).go();
    }
    note(Fact::Daily(game, date, DailyFact::Begun { zone: dates::now().zone }));
    let header = Deal::daily(game, date).header(&owner().name);
    with_game!(game, G => start::<G>(header, Holding::Everyone, Some(date.to_string())));
}

fn daily_game(game: GameId, date: Date) -> Option<Summary> {
    let games = with_library(|library| library.daily_games(&date.to_string()));
    games.into_iter().find(|summary| summary.game == game)
}

/// The date, also on a page that is left open overnight.
pub(crate) fn today() -> Memo<Date> {
    let tick = Trigger::new();
    if let Ok(timer) = set_interval_with_handle(move || tick.notify(), CALENDAR_IS_READ_EVERY) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| {
        tick.track();
        // That includes the page being shown again.
        track_other_tabs();
        dates::today()
    })
}
