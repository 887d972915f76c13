//! A try at a challenge: how it begins, and what its table tells of it.

use std::cell::Cell;

use cairn_games::{AnyRecord, with_game, with_record};
use cairn_journey::{Challenge, Progress};
use cairn_library::Key;
use cairn_progress::drop_earlier_attempts;
use cairn_sitting::Unrated;
use leptos::prelude::*;

use crate::platform::paint::after_paint;
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::storage::change_library;
use crate::screens::new_game::owner;
use crate::session::{Session, TableGame};

/// A challenge on a table, of whichever game.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) challenge: &'static Challenge,
    /// As far as the table has shown it.
    pub(super) record: ReadSignal<AnyRecord>,
    pub(super) is_assisted: Memo<bool>,
    /// Stops the game for as long as the calling effect or component lasts.
    pub(super) hold: Callback<()>,
}

/// A branch, or a game that came from elsewhere, may have the moves of a try. It has not the mark.
pub(super) fn challenge_at<G: TableGame>(session: Session<G>) -> Option<&'static Challenge> {
    untrack(|| {
        let is_marked = session.notes().unrated == Some(Unrated::Challenge);
        is_marked.then(|| session.with_record(Challenge::of))?
    })
}

impl Attempt {
    pub(super) fn at<G: TableGame>(session: Session<G>) -> Option<Self> {
        let challenge = challenge_at(session)?;
        let told = move || {
            session.with_record(|record| match session.is_in_suspense() {
                true => AnyRecord::of(&record.truncated(record.moves().len().saturating_sub(1))),
                false => AnyRecord::of(record),
            })
        };
        let (record, set_record) = signal(untrack(told));
        Effect::new(move || {
            session.with_sitting(|_| session.is_in_suspense());
            after_paint(move || {
                if !record.is_disposed() {
                    set_record.set(untrack(told));
                }
            });
        });
        let is_assisted = Memo::new(move |_| session.with_sitting(|it| it.notes().assisted));
        Some(Self { challenge, record, is_assisted, hold: Callback::new(move |()| session.hold()) })
    }

    pub(super) fn progress(self) -> Memo<Progress> {
        Memo::new(move |_| with_record!(&*self.record.read(), it => self.challenge.progress(it)))
    }

    pub(super) fn is_resigned(self) -> bool {
        with_record!(&*self.record.read(), it => !it.resignations().is_empty())
    }
}

thread_local!(static JUST_BEGUN: Cell<Option<Key>> = const { Cell::new(None) });

/// For a table that opens. If its try is new, the earlier ones make way.
pub(super) fn make_way_for(key: Key) {
    if JUST_BEGUN.take().as_ref() == Some(&key) {
        // By then the table that was left has been saved for the last time.
        after_paint(move || change_library(|library| drop_earlier_attempts(library, &key)));
    }
}

/// Saves a new try, and gives the address of its table.
pub(super) fn begin(challenge: &Challenge) -> Option<Route> {
    let key = with_game!(challenge.game, G => {
        let mut record = challenge.start::<G>()?;
        record.set_player(challenge.seat(), owner());
        record.set_id(random_number());
        change_library(|library| library.create(&record, &challenge.notes(), None))
    });
    JUST_BEGUN.set(Some(key.clone()));
    Some(Route::Game(key.to_string()))
}

/// From a table. Back then skips the try that was left.
pub(super) fn try_again(challenge: &'static Challenge) {
    begin(challenge).iter().for_each(Route::replace);
}
