//! What a finished game has earned, as rows of the final sheet.

use cairn_journal::{GameRef, Journal};
use cairn_library::Summary;
use cairn_progress::{Achievement, Beaten, awarded, note_achievements};
use leptos::portal::Portal;
use leptos::prelude::*;

use super::achievements::medal;
use super::brief::sheet;
use super::goal::telling;
use super::stars::stars;
use super::sweep::{noting, sweep};
use super::trying::Attempt;
use crate::kit::{Button, Icon};
use crate::platform::route::Route;
use crate::platform::storage::{journal, with_library};
use crate::platform::words::{say, t};

pub(super) fn rows(attempt: Option<Attempt>) -> AnyView {
    let key = super::saved_key();
    let is_saved = key.is_some();
    // The end is saved just after it is drawn, and its result may be claimed later still.
    let save = Memo::new(move |_| {
        with_library(|library| library.summary(key.as_ref()?)).filter(Summary::is_over)
    });
    Effect::new(move || {
        if save.read().is_some() {
            untrack(sweep);
        }
    });
    let accuracy = Memo::new(move |_| {
        let journal = journal();
        journal.accuracy(save.read().as_ref()?.result_in(&journal)?)
    });
    Effect::new(move || {
        if accuracy.get().is_some() {
            untrack(|| noting(|library| note_achievements(library, None)));
        }
    });
    let news = Memo::new(move |_| Some(news_of(save.read().as_ref()?, &journal())));
    view! {
        {attempt.map(|attempt| stars_row(attempt, is_saved))}
        {move || news.get().and_then(news_row)}
    }
    .into_any()
}

fn stars_row(attempt: Attempt, is_own: bool) -> AnyView {
    let (progress, is_open) = (attempt.progress(), RwSignal::new(false));
    let row = move || {
        let progress = progress.read();
        let given = awarded(progress.earned, attempt.is_assisted.get());
        let lacking = progress.stars.get(usize::from(given)).and_then(|needs| telling(needs));
        let (heading, text) = match lacking {
            _ if !is_own => (t!("journey-witnessed"), t!("journey-witnessed-text")),
            _ if attempt.is_resigned() => {
                (t!("journey-earned", count = given), t!("journey-resigned"))
            }
            _ if given < progress.earned => {
                (t!("journey-earned", count = given), t!("journey-helped"))
            }
            Some(need) => (
                t!("journey-earned", count = given),
                t!("journey-lacking", need = need.condition.clone(), gauge = need.gauge.clone()),
            ),
            None => (t!("journey-earned", count = given), say(&attempt.challenge.title())),
        };
        let ask = move || is_open.set(true);
        view! {
            {stars(given.into(), progress.stars.len())}
            <p><b>{heading}</b> " " <small>{text}</small></p>
            {lacking.map(|_| view! { <Button label=t!("journey-idea") on_press=ask /> })}
        }
    };
    view! {
        <div class="final-row earned">{row}</div>
        {move || is_open.get().then(|| view! { <Portal>{sheet(attempt, true, is_open)}</Portal> })}
    }
    .into_any()
}

#[derive(Clone, PartialEq)]
struct News {
    /// A sentence on a rival beaten, and the map that shows it.
    beaten: Option<(String, Route)>,
    /// By their places in the list.
    achievements: Vec<usize>,
}

fn news_of(save: &Summary, journal: &Journal) -> News {
    let first = save.result_in(journal).and_then(|result| Beaten::first_in(journal, result));
    let beaten = first.map(|(rival, how)| {
        let help = if how == Beaten::Fairly { "unassisted" } else { "assisted" };
        let text = t!("journey-first-win", name = rival.character(), help = help);
        (text, Route::Journey(save.game.name().to_owned()))
    });
    let is_from = |game: GameRef, it: &Achievement| journal.achieved_in(it.id) == Some(game);
    let all = Achievement::all().enumerate();
    let earned = all.filter(|(_, it)| save.game_ref().is_some_and(|game| is_from(game, it)));
    News { beaten, achievements: earned.map(|(place, _)| place).collect() }
}

/// One row for both, as a phone has room for no more.
fn news_row(News { beaten, achievements }: News) -> Option<AnyView> {
    let new: Vec<_> = achievements.iter().filter_map(|&it| Achievement::all().nth(it)).collect();
    let (beaten, map) = beaten.unzip();
    let (picture, heading, text, route) = match new.first() {
        Some(first) => {
            let names: Vec<_> = new.iter().map(|it| say(&it.title())).collect();
            let heading = t!("achievements-new", count = new.len(), names = names.join(" · "));
            (
                medal(first),
                heading,
                beaten.unwrap_or_else(|| say(&first.task())),
                Route::Achievements,
            )
        }
        None => (view! { <Icon name="map" /> }.into_any(), beaten?, t!("journey-see-map"), map?),
    };
    let row = view! {
        <a class="final-row earned" href=route.href()>
            {picture} <p><b>{heading}</b> " " <small>{text}</small></p> <Icon name="next" />
        </a>
    };
    Some(row.into_any())
}
