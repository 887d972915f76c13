//! What `hard` scores in the person's seat of a daily deal. A worker plays the game, and tells
//! nothing of it but the points.

use std::cell::RefCell;
use std::cmp::Ordering;

use cairn_deals::Question;
use cairn_games::GameId;
use cairn_journal::{DailyFact, Date, Fact};
use leptos::prelude::*;

use crate::platform::storage::{journal, note};
use crate::platform::thinker::{Topic, send};
use crate::platform::words::t;

thread_local! {
    static FOUND: ArcRwSignal<Vec<(GameId, Date, i32)>> = ArcRwSignal::default();
    /// Each with whether the answer is for the journal.
    static ASKED: RefCell<Vec<(GameId, Date, bool)>> = const { RefCell::new(Vec::new()) };
}

/// `None` until it has been worked out, which this begins and tracks. The journal keeps it only for
/// a day that `is_played`, so that leafing through the calendar stores nothing.
pub(crate) fn par(game: GameId, date: Date, is_played: bool) -> Option<i32> {
    journal().par(game, date).or_else(|| {
        ask(game, date, is_played);
        FOUND.with(|found| Some(found.read().iter().find(|it| (it.0, it.1) == (game, date))?.2))
    })
}

fn ask(game: GameId, date: Date, is_kept: bool) {
    let asked = (game, date, is_kept);
    if ASKED.with_borrow(|all| all.contains(&asked)) {
        return;
    }
    ASKED.with_borrow_mut(|all| all.push(asked));
    send(Topic::DEAL, &Question::par(game, date).json(), move |answer| {
        match answer.and_then(|points| points.parse().ok()) {
            Some(points) if is_kept => note(Fact::Daily(game, date, DailyFact::Par(points))),
            Some(points) => FOUND.with(|found| found.write().push((game, date, points))),
            None => ASKED.with_borrow_mut(|all| all.retain(|other| *other != asked)),
        }
    });
}

/// "Par 49 beaten by 3".
pub(crate) fn against_par(points: i32, par: i32) -> String {
    match points.cmp(&par) {
        Ordering::Greater => t!("daily-par-beaten", par = par, by = points - par),
        Ordering::Equal => t!("daily-par-matched", par = par),
        Ordering::Less => t!("daily-par-missed", par = par, by = par - points),
    }
}
