//! The calendar of daily deals and puzzles, with the streak.

use cairn_coach::Puzzles;
use cairn_games::GameId;
use cairn_journal::{Date, Streak};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::day::day_card;
use super::list::deal_list;
use super::month::month_card;
use crate::kit::{Icon, Page};
use crate::platform::dates::now;
use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::daily::today;
use crate::screens::naming::Naming;
use crate::screens::studying::{load_puzzles, puzzle_of_day};

#[derive(Clone, Copy)]
pub(super) struct Calendar {
    pub(super) today: Memo<Date>,
    /// The day that is told of in full.
    pub(super) chosen: Memo<Date>,
    pub(super) streak: Memo<Streak>,
    /// `None` follows today past midnight.
    choice: RwSignal<Option<Date>>,
    puzzles: RwSignal<[Puzzles; GameId::ALL.len()]>,
}

impl Calendar {
    /// A reload, and the way back from a game, return to it.
    pub(super) fn choose(self, date: Date) {
        let choice = Some(date).filter(|&date| date != self.today.get_untracked());
        self.choice.set(choice);
        Route::Daily(choice.map(|date| date.to_string()).unwrap_or_default()).note();
    }

    /// Whether a day's puzzle was solved at the first try, if it was tried.
    pub(super) fn puzzle(self, game: GameId, date: Date) -> Option<bool> {
        let puzzles = self.puzzles.read();
        let id = puzzle_of_day(&puzzles[game as usize], date).map_or("", |puzzle| &puzzle.id);
        journal().puzzle_of_day(game, date, id, now().zone)
    }
}

/// `date` is the day to begin on, or else today.
pub(super) fn page(date: &str) -> AnyView {
    let (today, choice) = (today(), RwSignal::new(Date::read(date)));
    let calendar = Calendar {
        today,
        choice,
        chosen: Memo::new(move |_| choice.get().unwrap_or_else(|| today.get())),
        streak: Memo::new(move |_| today.with(|_| journal().streak(now()))),
        puzzles: RwSignal::default(),
    };
    for game in GameId::ALL {
        spawn_local(async move {
            let puzzles = load_puzzles(game).await;
            calendar.puzzles.try_update(|all| all[game as usize] = puzzles);
        });
    }
    let naming = Naming::default();
    view! {
        <Page title=t!("daily-play")>
            <div class="calendar">
                {streak_card(calendar)}
                {day_card(calendar, naming)}
                {month_card(calendar)}
            </div>
            {deal_list()}
            <p class="muted deal-note">{t!("daily-about")}</p>
            {naming.question()}
        </Page>
    }
    .into_any()
}

fn streak_card(Calendar { streak, today, .. }: Calendar) -> AnyView {
    let card = move || {
        let Streak { current, best, days, .. } = streak.get();
        let is_kept = days.contains(&today.get());
        let next = match current {
            _ if is_kept => t!("daily-streak-kept"),
            0 => t!("daily-streak-begin"),
            _ => t!("daily-streak-keep"),
        };
        let title =
            if current > 0 { t!("daily-streak", days = current) } else { t!("daily-no-streak") };
        view! {
            <section class="calendar-streak" class:is-kept=is_kept>
                <Icon name="flame" />
                <p><strong>{title}</strong> <small>{next}</small></p>
                {(best > current).then(|| view! { <small class="calendar-best">{t!("daily-streak-best", days = best)}</small> })}
            </section>
        }
    };
    card.into_any()
}
