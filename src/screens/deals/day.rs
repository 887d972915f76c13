//! One day of the calendar: each game's deal with its par, and each game's puzzle.

use cairn_deals::Letter;
use cairn_games::GameId;
use cairn_journal::{Date, Deal};
use leptos::html::Section;
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::calendar::Calendar;
use crate::kit::{Art, Button, Icon, IconButton};
use crate::platform::dates::date_in_words;
use crate::platform::route::Route;
use crate::platform::storage::{journal, peek_library};
use crate::platform::words::t;
use crate::screens::daily::{
    DealState, against_par, challenge_friends, deal_state, par, play, share_result,
};
use crate::screens::library::{game_title, tag};
use crate::screens::naming::Naming;

pub(super) fn day_card(calendar: Calendar, naming: Naming) -> AnyView {
    let card = NodeRef::<Section>::new();
    // On a phone the month may have pushed it out of sight.
    Effect::new(move |before: Option<Date>| {
        if let Some(card) = card.get_untracked().filter(|_| before.is_some()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            card.scroll_into_view_with_scroll_into_view_options(&options);
        }
        calendar.chosen.get()
    });
    let content = move || {
        let (date, today) = (calendar.chosen.get(), calendar.today.get());
        let streak = calendar.streak.read();
        let note = match date {
            _ if date == today => Some(t!("daily-today")),
            _ if streak.days.contains(&date) => None,
            _ if streak.travelled.contains(&date) => Some(t!("daily-travelled")),
            _ if date > today => Some(t!("daily-to-come")),
            _ => Some(t!("daily-past")),
        };
        let title = date_in_words(date, r#""weekday":"long","day":"numeric","month":"long""#);
        view! {
            <header><h2>{title}</h2> <small>{note}</small></header>
            {GameId::ALL.map(|game| untrack(|| deal_row(game, date, today, naming)))}
            {(date <= today).then(|| view! { <div class="calendar-puzzles">{GameId::ALL.map(|game| puzzle_link(calendar, game, date))}</div> })}
        }
    };
    view! { <section class="card calendar-day" aria-label=t!("daily-chosen") node_ref=card>{content}</section> }
        .into_any()
}

fn deal_row(game: GameId, date: Date, today: Date, naming: Naming) -> AnyView {
    let state = Memo::new(move |_| deal_state(game, date));
    let result = Memo::new(move |_| journal().daily_result(game, &date.to_string()).cloned());
    let is_to_come = move || date > today && state.get() == DealState::Fresh;
    let detail = move || {
        let par = (!is_to_come()).then(|| par(game, date, result.read().is_some())).flatten();
        match (state.get(), par) {
            (DealState::Ended { points: Some(points), .. }, Some(par)) => {
                Some(against_par(points, par))
            }
            (_, par) => par.map(|par| t!("daily-par", par = par)),
        }
    };
    let title = move || {
        let score = match state.get() {
            DealState::Ended { points: Some(points), place, .. } => {
                let players = result.read().as_ref().map_or(0, |result| result.seats.len());
                Some(t!("daily-score", points = points, place = place, players = players))
            }
            DealState::Ended { points: None, .. } => Some(t!("resigned")),
            DealState::Uncounted => Some(t!("library-uncounted")),
            DealState::Fresh | DealState::Begun => None,
        };
        let is_assisted = result.read().as_ref().is_some_and(|result| result.assisted);
        view! {
            <strong>{game_title(game)} {is_assisted.then(|| tag(t!("library-assisted")))}</strong>
            {score.map(|score| view! { <span>{score}</span> })}
        }
    };
    let ways = move || {
        let label = match state.get() {
            DealState::Ended { .. } => return ended(game, date, today),
            DealState::Fresh if is_to_come() => return ().into_any(),
            DealState::Fresh => t!("daily-start"),
            DealState::Begun => t!("deal-resume"),
            DealState::Uncounted => t!("deal-see-game"),
        };
        view! { <Button icon="play" class="primary" label on_press={naming.before(move || play(game, date))} /> }
            .into_any()
    };
    view! {
        <div class="deal-line" role="group" aria-label=game_title(game)>
            <Art id=format!("covers.svg#{}", game.name()) class="deal-cover" />
            <p>{title} <small>{detail}</small></p>
            {ways}
        </div>
    }
    .into_any()
}

/// To the game, to a message about it, and to friends.
fn ended(game: GameId, date: Date, today: Date) -> AnyView {
    let journal = untrack(journal);
    let Some(result) = journal.daily_result(game, &date.to_string()) else { return ().into_any() };
    let see = |href: String| {
        let label = t!("deal-see-game");
        view! { <a class="icon-button" href=href title=label.clone() aria-label=label><Icon name="eye" /></a> }
    };
    let save = peek_library(|library| library.save_of(result));
    let deal = Letter::of(&Deal::daily(game, date)).link();
    view! {
        <div class="deal-ways">
            {save.map(|key| see(Route::Game(key.to_string()).href()))}
            {share_result(result, today).map(|(label, on_press)| view! { <IconButton icon="share" label on_press /> })}
            {deal.map(|deal| view! { <IconButton icon="flag" label=t!("deal-challenge") on_press=move || challenge_friends(deal.to_string()) /> })}
        </div>
    }
    .into_any()
}

fn puzzle_link(calendar: Calendar, game: GameId, date: Date) -> AnyView {
    let outcome = Memo::new(move |_| calendar.puzzle(game, date));
    let icon = move || match outcome.get() {
        None => view! { <Icon name="hint" /> },
        Some(true) => view! { <Icon name="check" /> },
        Some(false) => view! { <Icon name="close" /> },
    };
    view! {
        <a class="button" href=Route::Puzzle(format!("{}/{date}", game.name())).href()>
            {icon}
            <span>{game_title(game)} " " <small>{move || outcome.get().map_or(t!("daily-puzzle"), puzzle_outcome)}</small></span>
        </a>
    }
    .into_any()
}

pub(super) fn puzzle_outcome(is_solved: bool) -> String {
    if is_solved { t!("daily-puzzle-solved") } else { t!("daily-puzzle-missed") }
}
