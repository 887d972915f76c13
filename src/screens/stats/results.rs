//! Single results: the best, and the latest, each of which can be struck out.

use cairn_games::GameId;
use cairn_journal::{Fact, GameResult, Journal, Opposition, RATED_AFTER};
use leptos::prelude::*;

use crate::kit::{Button, Confirm, IconButton, rung_title};
use crate::platform::dates::date_and_time;
use crate::platform::route::Route;
use crate::platform::storage::{journal, note, peek_library};
use crate::platform::words::{numeral, say, t};
use crate::screens::library::tag;
use crate::screens::rival::signed;

const SHOWN_AT_FIRST: usize = 5;

pub(super) fn opposition_name(opposition: Opposition) -> String {
    match opposition {
        Opposition::People => t!("stats-people"),
        Opposition::Baseline(bot) => t!(format!("kind-{bot}")),
        Opposition::Rung(rung) => format!("{}, {}", rung.character(), rung_title(rung)),
    }
}

/// It leads to the game, while the library has that.
fn entry(time: u64, result: &GameResult, remark: Option<String>) -> AnyView {
    let own = result.own();
    let points =
        own.filter(|_| result.is_scored).map_or("–".to_owned(), |own| numeral(own.points));
    let place = match own.filter(|_| result.is_contested()) {
        Some(own) if !result.is_scored && own.place == 1 => t!("result-conceded"),
        Some(_) if !result.is_scored => t!("result-resigned"),
        Some(own) => t!("result-place", place = own.place, players = result.seats.len()),
        None => t!("stats-players", count = result.seats.len()),
    };
    let save = peek_library(|library| library.save_of(result));
    view! {
        <a href=save.map(|key| Route::Game(key.to_string()).href())>
            <b>{points}</b>
            <span>
                {place} " · " {opposition_name(result.opposition())}
                {result.assisted.then(|| tag(t!("library-assisted")))}
                <small>{date_and_time(time)} {remark.map(|remark| format!(" · {remark}"))}</small>
            </span>
        </a>
    }
    .into_any()
}

pub(super) fn best_scores(best: &[(u64, GameResult)]) -> Option<AnyView> {
    let rows = best.iter().map(|(time, result)| view! { <li>{entry(*time, result, None)}</li> });
    let list = view! {
        <h3>{t!("stats-best-scores")}</h3>
        <ol class="stats-results stats-best">{rows.collect_view()}</ol>
    };
    (!best.is_empty()).then(|| list.into_any())
}

/// What a result did to the rating.
fn remark(journal: &Journal, result: &GameResult) -> Option<String> {
    let games = &journal.career(result.game).games;
    Some(match (result.unrated, games.iter().rposition(|game| game.of == result.of)) {
        _ if journal.is_struck(result.of) => t!("result-struck"),
        (Some(cause), _) => t!("unrated-because", reason = say(&cause.reason())),
        (None, place) => {
            match place.map(|place| (place, games[place].after - games[place].before))? {
                (place, change) if place < RATED_AFTER || change == 0 => t!("result-rated"),
                (_, change) => t!("result-change", change = signed(change)),
            }
        }
    })
}

pub(super) fn latest_results(game: GameId) -> AnyView {
    let (limit, striking) = (RwSignal::new(SHOWN_AT_FIRST), RwSignal::new(None));
    // One more than is shown, to tell whether there are more.
    let latest = Memo::new(move |_| {
        let journal = journal();
        let row = |(time, result): (u64, &GameResult)| {
            (time, result.clone(), remark(&journal, result), journal.is_struck(result.of))
        };
        journal.results(game).into_iter().rev().take(limit.get() + 1).map(row).collect::<Vec<_>>()
    });
    let row = move |(time, result, remark, is_struck): (u64, GameResult, _, bool)| {
        let (of, date) = (result.of, date_and_time(time));
        let (icon, label) = match is_struck {
            true => ("undo", t!("result-restore", date = date)),
            false => ("trash", t!("result-strike", date = date)),
        };
        let on_press = move || match is_struck {
            true => note(Fact::Struck { of, is_struck: false }),
            false => striking.set(Some(of)),
        };
        view! { <li class:is-struck=is_struck>{entry(time, &result, remark)} <IconButton icon label on_press /></li> }
    };
    let question = move |of| {
        view! {
            <Confirm
                title=t!("result-strike-question")
                text=t!("result-strike-detail")
                action=t!("result-strike-confirm")
                on_confirm=move || note(Fact::Struck { of, is_struck: true })
                on_close=move || striking.set(None)
            />
        }
    };
    let shown = move || latest.get().into_iter().take(limit.get()).collect::<Vec<_>>();
    view! {
        <h3>{t!("stats-latest")}</h3>
        <ol class="stats-results">
            <For each=shown key=|(_, result, remark, _)| (result.of, remark.clone()) children=row />
        </ol>
        <Show when=move || { latest.read().len() > limit.get() }>
            <Button label=t!("library-more") on_press=move || *limit.write() *= 4 />
        </Show>
        {move || striking.get().map(question)}
    }
    .into_any()
}
