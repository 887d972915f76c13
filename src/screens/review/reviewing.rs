//! Has the workers judge the turns that the kept review lacks, and keeps what they find.

use std::time::Duration;

use cairn_coach::{Habits, Question, Review, Verdict};
use cairn_core::{Record, Seat};
use cairn_library::Key;
use leptos::prelude::*;

use super::outline::Outline;
use crate::platform::storage::{change_library, peek_library};
use crate::platform::thinker::capacity;
use crate::session::TableGame;
use crate::table::ask_coach;

/// Verdicts are shown and kept in batches, which leaves the processor to the workers.
const BATCH: Duration = Duration::from_millis(250);

/// Whose review it is.
pub(crate) struct Scope {
    /// The review is cached by this, and the accuracy noted for the save that has it.
    pub(crate) key: Key,
    /// The people at this device.
    pub(crate) own_seats: Vec<Seat>,
    pub(crate) is_over: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Reviewing {
    pub(crate) review: RwSignal<Review>,
    /// How many turns have no verdict yet.
    pub(crate) left: Memo<usize>,
    pub(crate) has_failed: RwSignal<bool>,
    /// The starts of the turns that no worker has been given, the first last.
    unasked: StoredValue<Vec<usize>>,
    arrived: StoredValue<Vec<Verdict>>,
    question: Callback<usize, Question>,
}

impl Reviewing {
    /// Of the turns in `outline`. Nothing more is asked once its reactive owner is gone.
    pub(crate) fn start<G: TableGame>(
        scope: Scope,
        game: Record<G>,
        outline: StoredValue<Outline>,
    ) -> Self {
        let name = format!("game.{}.review", scope.key);
        let kept = peek_library(|library| library.cached(&name));
        let kept = kept.and_then(|json| serde_json::from_str::<(usize, u32, Review)>(&json).ok());
        // An unfinished game may since have been taken back.
        let kept = kept.filter(|(count, check, _)| game.course(*count) == *check);
        let review = RwSignal::new(kept.map(|kept| kept.2.or_fresh()).unwrap_or_default());
        let missing = move || {
            let (review, outline) = (review.read(), outline.read_value());
            let starts = outline.turns.iter().rev().map(|turn| turn.start);
            starts.filter(|&start| review.verdict(start).is_none()).collect::<Vec<_>>()
        };
        // One's own turns come first: they give the whole graph roughly, and the mistakes.
        let mut unasked = untrack(missing);
        unasked.sort_by_key(|&start| {
            outline.with_value(|it| scope.own_seats.contains(&it.turns[it.index(start)].seat))
        });
        let (count, check) = (game.moves().len(), game.course(usize::MAX));
        let reviewed = game.clone();
        let reviewing = Self {
            review,
            left: Memo::new(move |_| missing().len()),
            has_failed: RwSignal::new(false),
            unasked: StoredValue::new(unasked),
            arrived: StoredValue::default(),
            question: Callback::new(move |start| Question::review(&game, start)),
        };
        let keep = move |review: &Review| {
            let json = serde_json::to_string(&(count, check, review)).unwrap_or_default();
            change_library(|library| library.cache(&name, &json));
        };
        Effect::watch(move || review.track(), move |(), _, _| review.with_untracked(&keep), false);
        if let (&[seat], true) = (&scope.own_seats[..], scope.is_over) {
            let key = scope.key.clone();
            Effect::new(move || {
                let accuracy = || review.read().accuracy::<G>(&outline.read_value().turns, seat);
                if let Some(accuracy) = (reviewing.left.get() == 0).then(accuracy).flatten() {
                    let habits =
                        Habits::of(&review.read(), &reviewed, &outline.read_value().turns, seat);
                    change_library(|library| library.note_review(&key, accuracy, habits.0));
                }
            });
        }
        (0..capacity()).for_each(|_| reviewing.ask_next());
        reviewing
    }

    fn ask_next(self) {
        let Some(start) = self.unasked.write_value().pop() else { return };
        ask_coach(&self.question.run(start), move |verdict| match verdict {
            _ if self.arrived.is_disposed() => {}
            Some(verdict) => {
                if self.arrived.read_value().is_empty() {
                    set_timeout(move || self.show_arrived(), BATCH);
                }
                self.arrived.write_value().push(verdict);
                self.ask_next();
            }
            None => self.has_failed.set(true),
        });
    }

    fn show_arrived(self) {
        if let Some(arrived) = self.arrived.try_update_value(std::mem::take) {
            self.review
                .update(|review| arrived.into_iter().for_each(|verdict| review.add(verdict)));
        }
    }
}
