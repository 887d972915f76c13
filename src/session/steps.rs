//! What has happened, as the viewer saw it. A move adds one step and words it once.

use std::sync::Arc;

use cairn_core::Game;
use cairn_sitting::{Sitting, Step};
use leptos::prelude::*;

use super::facts::{Facts, Wording};
use super::{Session, TableGame};
use crate::platform::words::say;

/// The sentences of each step that has been asked for, with the events that they tell.
pub(super) type Lines<Event> = (Wording, Vec<Option<(Vec<Event>, Arc<[String]>)>>);

pub(super) fn seen_steps<G: Game>(
    sitting: RwSignal<Sitting<G>>,
    facts: Facts<G>,
    looking_at: RwSignal<Option<usize>>,
) -> Memo<Vec<Step<G>>> {
    let last_wording = StoredValue::new(None);
    Memo::new_owning(move |before: Option<Vec<Step<G>>>| {
        let wording = Some(facts.moment.get().2);
        let is_stale =
            std::mem::replace(&mut *last_wording.write_value(), wording.clone()) != wording;
        let mut steps = before.filter(|_| !is_stale).unwrap_or_default();
        let (length, end) = (steps.len(), looking_at.get().unwrap_or(usize::MAX));
        steps.truncate(end);
        steps.extend(sitting.read_untracked().steps(steps.len()..end));
        let has_changed = is_stale || steps.len() != length;
        (steps, has_changed)
    })
}

impl<G: TableGame> Session<G> {
    /// The sentences that tell the step at `place`.
    pub(crate) fn lines(self, place: usize) -> Arc<[String]> {
        untrack(|| {
            // Most steps look the same to another viewer, and keep their sentences.
            let wording = Wording { viewer: None, ..self.wording.get() };
            if self.lines.read_value().0 != wording {
                self.lines.set_value((wording, Vec::new()));
            }
            let known = match (self.lines.read_value().1.get(place), self.steps.read().get(place)) {
                (Some(Some((events, lines))), Some(step)) if *events == step.events => {
                    Some(lines.clone())
                }
                _ => None,
            };
            known.or_else(|| self.word(place)).unwrap_or_default()
        })
    }

    fn word(self, place: usize) -> Option<Arc<[String]>> {
        let events = self.steps.read().get(place)?.events.clone();
        let messages = events.iter().filter_map(|event| G::describe(event, self));
        let made = self.resignations().into_iter().filter(|made| made.after == place + 1);
        let resigned = made.map(|made| self.resignation_line(made.seat));
        let lines: Arc<[String]> = messages.map(|message| say(&message)).chain(resigned).collect();
        let known = &mut self.lines.write_value().1;
        known.resize(known.len().max(place + 1), None);
        known[place] = Some((events, lines.clone()));
        Some(lines)
    }
}
