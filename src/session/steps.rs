//! What has happened, as the viewer saw it. A move adds one step and words it once.

use std::sync::Arc;

use cairn_core::{Game, Header, Next, Player, Seat};
use cairn_session::{Sitting, Step};
use leptos::prelude::*;

use super::{Session, TableGame};
use crate::platform::words::say;

/// All that the earlier steps and their sentences depend on.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Wording {
    /// Only in a game with secrets.
    viewer: Option<Seat>,
    rewrites: u32,
    players: Vec<Player>,
    is_over: bool,
}

/// The sentences of each step that has been asked for, with the events that they tell.
pub(super) type Lines<Event> = (Wording, Vec<Option<(Vec<Event>, Arc<[String]>)>>);

pub(super) fn wording<G: Game>(
    sitting: RwSignal<Sitting<G>>,
    viewer: Memo<Option<Seat>>,
    header: Memo<Header>,
    next: Memo<Next>,
) -> Memo<Wording> {
    Memo::new(move |_| Wording {
        viewer: viewer.get().filter(|_| G::HAS_SECRETS),
        rewrites: sitting.read().rewrites(),
        players: header.read().players.clone(),
        is_over: next.get() == Next::Over,
    })
}

pub(super) fn seen_steps<G: Game>(
    sitting: RwSignal<Sitting<G>>,
    wording: Memo<Wording>,
    looking_at: RwSignal<Option<usize>>,
) -> Memo<Vec<Step<G>>> {
    let last_wording = StoredValue::new(None);
    Memo::new_owning(move |before: Option<Vec<Step<G>>>| {
        let wording = Some(wording.get());
        let is_stale =
            std::mem::replace(&mut *last_wording.write_value(), wording.clone()) != wording;
        let mut steps = before.filter(|_| !is_stale).unwrap_or_default();
        let (length, end) = (steps.len(), looking_at.get().unwrap_or(usize::MAX));
        steps.truncate(end);
        steps.extend(sitting.read().steps(steps.len()..end));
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
        let lines: Arc<[String]> = messages.map(|message| say(&message)).collect();
        let known = &mut self.lines.write_value().1;
        known.resize(known.len().max(place + 1), None);
        known[place] = Some((events, lines.clone()));
        Some(lines)
    }
}
