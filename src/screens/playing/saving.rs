//! Keeps a table and its save in step, also with other tabs.

use std::time::Duration;

use cairn_library::{OpenGame, OtherTab};
use leptos::prelude::*;

use crate::platform::lifecycle::on_leaving;
use crate::platform::paint::after_paint;
use crate::platform::storage::{change_library, track_other_tabs};
use crate::platform::words::t;
use crate::screens::news::open_with_news;
use crate::session::{Session, TableGame};

/// Longer than any pause between the moves of a computer's turn.
const FOLLOWS_FOR: Duration = Duration::from_secs(8);
/// A hidden page is never painted.
const SAVES_WITHIN: Duration = Duration::from_millis(250);

/// A change is saved right after its paint, or sooner if the table or the page is left.
pub(super) fn keep_saved<G: TableGame>(session: Session<G>, open_game: OpenGame<G>) {
    let is_following = following();
    // Were both tabs to play the computers' turns, they would not agree on them.
    Effect::new(move || {
        if is_following.get() {
            session.hold();
        }
    });
    let (open_game, is_due) = (StoredValue::new(open_game), StoredValue::new(false));
    let save = move || {
        if is_due.try_update_value(std::mem::take) == Some(true) {
            untrack(|| sync(session, open_game, is_following));
        }
    };
    Effect::new(move || {
        session.with_sitting(|_| is_due.set_value(true));
        after_paint(save);
        set_timeout(save, SAVES_WITHIN);
    });
    // This also runs as the page is hidden.
    Effect::new(move || {
        track_other_tabs();
        is_due.set_value(true);
        save();
    });
    on_leaving(save);
}

fn sync<G: TableGame>(
    session: Session<G>,
    open_game: StoredValue<OpenGame<G>>,
    is_following: RwSignal<bool>,
) {
    let other_tab = session.with_sitting(|sitting| {
        change_library(|library| {
            open_game.write_value().sync(library, sitting.latest(), sitting.notes())
        })
    });
    match other_tab {
        Some(OtherTab::Moved(record, notes)) => {
            is_following.set(true);
            session.looking_at.set(None);
            session.jump(|sitting| sitting.follow_tab(*record, notes));
        }
        Some(OtherTab::Conflict) => {
            open_with_news(open_game.read_value().key(), Some(t!("storage-conflict"))).replace()
        }
        None => {}
    }
}

/// Falls back to false when this tab is used, or has not been set again for a while.
fn following() -> RwSignal<bool> {
    let is_following = RwSignal::new(false);
    let stop = move || {
        if is_following.try_get_untracked() == Some(true) {
            is_following.set(false);
        }
    };
    for event in ["pointerdown", "keydown", "click"] {
        let listener = window_event_listener_untyped(event, move |_| stop());
        on_cleanup(move || listener.remove());
    }
    Effect::new(move || {
        if is_following.get()
            && let Ok(timer) = set_timeout_with_handle(stop, FOLLOWS_FOR)
        {
            on_cleanup(move || timer.clear());
        }
    });
    is_following
}
