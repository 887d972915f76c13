//! When either game is heard.

use cairn_sitting::Sitting;
use leptos::prelude::*;

use crate::platform::sound::play;
use crate::session::{Session, TableGame};

/// After a shorter wait nobody has looked away. In milliseconds.
const WAIT_WORTH_A_CHIME: f64 = 2000.0;

/// Several tabs can show one live table, and only one that is in sight sounds.
fn is_heard<G: TableGame>(session: Session<G>) -> bool {
    !(session.is_live() && document().hidden())
}

/// Plays `sounds` for the fresh steps. Only the moves of those at this device are felt.
pub(super) fn hear<G: TableGame>(session: Session<G>, sounds: &[&str]) {
    untrack(|| {
        let mover = session.fresh.read().first().and_then(|step| step.mover);
        let is_here = |seat| session.with_sitting(Sitting::local_seats).contains(&seat);
        if !session.is_hurried() && is_heard(session) {
            play(sounds, mover.is_some_and(is_here));
        }
    });
}

/// The chime goes by open facts, and not by whether the player is asked: a move that makes itself
/// would otherwise tell the room of a hand that left no choice.
pub(super) fn chime_at_turn<G: TableGame>(session: Session<G>) {
    let is_due = Memo::new(move |_| {
        let next = session.next.get().seat();
        next.is_some() && next == session.viewer.get() && !session.is_in_suspense()
    });
    let chime = move |&is_due: &bool, _: Option<&bool>, since: Option<f64>| {
        let now = js_sys::Date::now();
        let viewer = session.viewer.get_untracked();
        let is_worth_it = || {
            session.fresh.read().last().is_some_and(|step| step.mover != viewer)
                && session.queue().is_empty()
                && !G::is_openly_forced(&session.view.read())
        };
        let has_waited = since.is_some_and(|since| now - since > WAIT_WORTH_A_CHIME);
        if is_due && has_waited && is_heard(session) && untrack(is_worth_it) {
            play(&["turn"], true);
        }
        now
    };
    Effect::watch(move || is_due.get(), chime, true);
}
