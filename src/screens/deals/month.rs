//! A month of the calendar: each day with its scores and puzzles.

use cairn_games::GameId;
use cairn_journal::{Date, GameResult};
use leptos::prelude::*;

use super::calendar::Calendar;
use super::day::puzzle_outcome;
use crate::kit::IconButton;
use crate::platform::dates::{date_in_words, day_and_month, weeks_begin_on_sunday};
use crate::platform::storage::journal;
use crate::platform::words::{numeral, t};
use crate::screens::daily::{against_par, par};
use crate::screens::library::game_title;

const WEEK: u8 = 7;

/// What a day's square shows of one game.
#[derive(Clone, Copy, Default, PartialEq)]
struct Played {
    /// With the points, unless it was resigned.
    ended: Option<Option<i32>>,
    par: Option<i32>,
    puzzle: Option<bool>,
}

type Day = (Date, [Played; GameId::ALL.len()]);

pub(super) fn month_card(calendar: Calendar) -> AnyView {
    let first = RwSignal::new(calendar.chosen.get_untracked().first_of_month());
    Effect::new(move || first.set(calendar.chosen.get().first_of_month()));
    let days = Memo::new(move |_| days_of(calendar, first.get()));
    let earlier = move || Date::read(&(first.get() - 1).first_of_month().to_string());
    let later = move || {
        let next = first.get().first_of_next_month();
        // Whoever has crossed the date line may have played tomorrow's deal.
        (next <= calendar.today.get() || calendar.streak.read().days.contains(&next))
            .then_some(next)
    };
    let leaf = move |icon, label, to: Signal<Option<Date>>| {
        let on_press = move || to.get_untracked().into_iter().for_each(|month| first.set(month));
        view! { <IconButton icon label repeats=true disabled=Signal::derive(move || to.get().is_none()) on_press /> }
    };
    let column = |date: Date| (date.weekday() + u8::from(weeks_begin_on_sunday())) % WEEK;
    let some_day = calendar.today.get_untracked();
    let weekday = |place: u8| {
        let date = some_day + (i32::from(place) - i32::from(column(some_day)));
        view! { <span>{date_in_words(date, r#""weekday":"short""#)}</span> }
    };
    let square = move |date: Date| {
        let played =
            Memo::new(move |_| days.read().iter().find(|day| day.0 == date).map(|day| day.1));
        square(calendar, date, column(date), played)
    };
    view! {
        <section class="card calendar-month" aria-label=t!("daily-calendar")>
            <header>
                {leaf("previous", t!("daily-month-earlier"), Signal::derive(earlier))}
                <h2 aria-live="polite">{move || date_in_words(first.get(), r#""month":"long","year":"numeric""#)}</h2>
                {leaf("next", t!("daily-month-later"), Signal::derive(later))}
            </header>
            <p class="calendar-hint">{t!("daily-month-hint")}</p>
            <div class="calendar-weekdays" aria-hidden="true">{(0..WEEK).map(weekday).collect_view()}</div>
            <div class="calendar-days">
                <For each=move || first.get().month() key=|date| *date children=square />
            </div>
            <p class="calendar-key" aria-hidden="true">
                {GameId::ALL.map(|game| view! { <span><b class="calendar-score" data-game=game.name() /> {game_title(game)}</span> })}
                <span><b class="calendar-score" data-par /> {t!("daily-key-par")}</span>
                <span><i class="calendar-puzzle" data-solved /> {t!("daily-key-puzzle")}</span>
            </p>
        </section>
    }
    .into_any()
}

fn days_of(calendar: Calendar, month: Date) -> Vec<Day> {
    let journal = journal();
    let results = GameId::ALL.map(|game| journal.daily_results(game));
    let points = |(_, it): &(u64, &GameResult)| Some(it.own().filter(|_| it.is_scored)?.points);
    let played = |game: GameId, date: Date| {
        let ended = results[game as usize].get(&date).map(points);
        let par = ended.flatten().and_then(|_| par(game, date, true));
        Played { ended, par, puzzle: calendar.puzzle(game, date) }
    };
    month.month().map(|date| (date, GameId::ALL.map(|game| played(game, date)))).collect()
}

fn square(
    calendar: Calendar,
    date: Date,
    column: u8,
    played: Memo<Option<[Played; 2]>>,
) -> AnyView {
    let games = move || GameId::ALL.into_iter().zip(played.get().unwrap_or_default());
    let score = |(game, Played { ended, par, .. }): (GameId, Played)| {
        let is_par = ended?.zip(par).is_some_and(|(points, par)| points >= par);
        let text = ended?.map_or("–".to_owned(), numeral);
        Some(view! { <b class="calendar-score" data-game=game.name() data-par=is_par>{text}</b> })
    };
    let puzzle = |(game, played): (GameId, Played)| {
        let is_solved = played.puzzle?;
        Some(view! { <i class="calendar-puzzle" data-game=game.name() data-solved=is_solved /> })
    };
    let streak = move || {
        let streak = calendar.streak.read();
        let travelled = streak.travelled.contains(&date).then_some("travelled");
        streak.days.contains(&date).then_some("counts").or(travelled)
    };
    let label = move || {
        let told = games().flat_map(|(game, played)| in_words(game, played));
        [day_and_month(date)].into_iter().chain(told).collect::<Vec<_>>().join(". ")
    };
    let is_to_come = move || {
        let is_begun = |game| journal().has_begun_daily(game, &date.to_string());
        date > calendar.today.get() && !GameId::ALL.into_iter().any(is_begun)
    };
    view! {
        <button
            type="button"
            style=format!("grid-column:{}", column + 1)
            aria-label=label
            aria-current=move || (calendar.today.get() == date).then_some("date")
            aria-pressed=move || (calendar.chosen.get() == date).to_string()
            data-streak=streak
            disabled=is_to_come
            on:click=move |_| calendar.choose(date)
        >
            <span>{date.parts().2} {move || games().filter_map(puzzle).collect_view()}</span>
            <span>{move || games().filter_map(score).collect_view()}</span>
        </button>
    }
    .into_any()
}

/// For a screen reader.
fn in_words(game: GameId, Played { ended, par, puzzle }: Played) -> Vec<String> {
    let score =
        ended.map(|points| points.map_or(t!("resigned"), |it| t!("deal-points", points = it)));
    let par = ended.flatten().zip(par).map(|(points, par)| against_par(points, par));
    let told: Vec<String> =
        [score, par, puzzle.map(puzzle_outcome)].into_iter().flatten().collect();
    (!told.is_empty()).then(|| game_title(game)).into_iter().chain(told).collect()
}
