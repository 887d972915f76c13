//! Keeps a table and its save in step, also with other tabs.

use std::time::Duration;

use cairn_library::{Elsewhere, OpenGame};
use leptos::prelude::*;

use crate::platform::storage::{change_library, track_other_tabs};
use crate::platform::words::t;
use crate::screens::news::open_with_news;
use crate::session::{Session, TableGame};

/// Longer than any pause between the moves of a computer's turn.
const FOLLOWS_FOR: Duration = Duration::from_secs(8);

pub(super) fn keep_saved<G: TableGame>(session: Session<G>, mut open_game: OpenGame<G>) {
    let is_following = following();
    // Were both tabs to play the computers' turns, they would not agree on them.
    Effect::new(move || {
        if is_following.get() {
            session.hold();
        }
    });
    Effect::new(move || {
        track_other_tabs();
        let notes = session.notes();
        let elsewhere = session
            .with_latest(|record| change_library(|library| open_game.sync(library, record, notes)));
        untrack(|| match elsewhere {
            Some(Elsewhere::Moved(record, notes)) => {
                is_following.set(true);
                session.looking_at.set(None);
                session.jump(|sitting| sitting.follow_tab(*record, notes.into()));
            }
            Some(Elsewhere::Conflict) => {
                open_with_news(open_game.key(), Some(t!("storage-conflict"))).replace();
            }
            None => {}
        });
    });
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
