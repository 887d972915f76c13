//! Plays what needs nobody at the device, at a pace that can be followed.

use std::time::Duration;

use cairn_core::Bot;
use cairn_sitting::{Sitting, Unrated, Upcoming, advice_after};
use leptos::prelude::*;

use super::thinking::{Answers, ask_for_turn};
use super::{Session, TableGame};
use crate::platform::settings::setting;
use crate::platform::thinker::forget_failures;

/// Prepared moves of the viewer's seat are there to be learnt from, so they outlast a rival's.
const SHOWN_SLOWER: f32 = 2.5;
/// They are shown even to someone who has turned the pauses off.
const LEAST_SHOWN_BEAT_MS: f32 = 400.0;

impl<G: TableGame> Session<G> {
    pub(super) fn drive(self) {
        let free_gains = Memo::new(|_| setting(|settings| settings.free_gains));
        Effect::watch(
            move || free_gains.get(),
            move |&wanted, _, _| {
                self.sitting.write().set_free_gains(wanted);
                self.publish();
            },
            false,
        );
        Effect::new(move || self.schedule_move());
        Effect::new(move || {
            let sitting = self.sitting.read();
            let (upcoming, revision) = (sitting.upcoming(), sitting.revision());
            let is_given_up = sitting.is_given_up();
            drop(sitting);
            if is_given_up && !self.is_hurried.get_untracked() {
                self.hurry();
            }
            match upcoming {
                Upcoming::Thought(..) if self.is_stalled() => {}
                Upcoming::Thought(_, bot) => untrack(|| self.think(bot, revision)),
                Upcoming::Move(_) => {}
                _ => self.is_hurried.maybe_update(std::mem::take),
            }
        });
    }

    /// Makes a change, plays whatever follows it with no pause, and has it all animated.
    pub(crate) fn change(self, change: impl FnOnce(&mut Sitting<G>)) {
        let mut sitting = self.sitting.write();
        let (before, viewer) = (sitting.record().moves().len(), sitting.viewer());
        change(&mut sitting);
        let keeps_suspense = untrack(|| {
            while !self.begins_suspense(&sitting, before) {
                if self.pause(&sitting) != Some(Duration::ZERO) {
                    return false;
                }
                sitting.advance();
            }
            true
        });
        if keeps_suspense {
            sitting.lower_curtain();
        }
        let played = sitting.record().moves()[before..].to_vec();
        let fresh = sitting.steps(before..usize::MAX);
        // A change without a move, such as a computer's answer, leaves running animations be.
        let is_news = !fresh.is_empty() || sitting.viewer() != viewer;
        drop(sitting);
        self.publish();
        if is_news {
            self.set_suspense(keeps_suspense);
            self.fresh.set(fresh);
        }
        if !played.is_empty() && !self.advice.read_untracked().is_empty() {
            self.advice.update(|advice| *advice = advice_after(advice, &played));
        }
    }

    /// How long the upcoming move waits, if one is to play itself.
    fn pause(self, sitting: &Sitting<G>) -> Option<Duration> {
        let Upcoming::Move(mv) = sitting.upcoming() else { return None };
        if self.holds.get() > 0 || self.is_in_suspense() || self.looking_at.get().is_some() {
            return None;
        }
        let is_prepared = sitting.record().moves().len() < sitting.notes().prepared;
        let beat = setting(|settings| settings.pace.beat_ms());
        let beat = if is_prepared { beat.max(LEAST_SHOWN_BEAT_MS) } else { beat };
        if self.is_hurried.get() || beat == 0.0 {
            return Some(Duration::ZERO);
        }
        let (position, viewer) = (sitting.record().position(), sitting.viewer());
        let is_mine = viewer.is_some() && position.next().seat() == viewer;
        let beats = match is_mine && is_prepared {
            true => G::pause_before(mv, &position.view(viewer), false) * SHOWN_SLOWER,
            false => G::pause_before(mv, &position.view(viewer), is_mine),
        };
        Some(Duration::from_millis((beats * beat) as u64))
    }

    fn schedule_move(self) {
        let Some(pause) = self.pause(&self.sitting.read()) else { return };
        let revision = self.sitting.read().revision();
        let advance = move || {
            if self.is_at(revision) {
                self.change(Sitting::advance);
            }
        };
        if let Ok(timer) = set_timeout_with_handle(advance, pause) {
            on_cleanup(move || timer.clear());
        }
    }

    /// Whether the session is still there, with nothing changed since `revision`.
    pub(crate) fn is_at(self, revision: u32) -> bool {
        self.sitting.try_with_untracked(Sitting::revision) == Some(revision)
    }

    fn think(self, bot: Bot, revision: u32) {
        let script = self.script.get_value();
        let scripted = script.map(|script| self.with_record(|record| (script.rival)(record)));
        if let Some(moves) = scripted.filter(|moves| !moves.is_empty()) {
            return set_timeout(move || self.take_plan(moves, revision), Duration::ZERO);
        }
        let manner =
            if self.sitting.read().notes().alike { Answers::Alike } else { Answers::Freely };
        self.with_record(|record| {
            ask_for_turn(record, bot, manner, move |moves| self.take_plan(moves, revision));
        });
    }

    /// Whether the worker has failed a rival that answers alike, for whom nobody may stand in.
    pub(crate) fn is_stalled(self) -> bool {
        self.sitting.read_untracked().notes().alike && self.worker_failed.get()
    }

    pub(crate) fn think_again(self) {
        forget_failures();
        self.worker_failed.set(false);
    }

    /// With no playable move in `moves`, the page stands in for the worker if it may, playing greedily.
    fn take_plan(self, moves: Vec<G::Move>, revision: u32) {
        if !self.is_at(revision) {
            return;
        }
        self.change(|sitting| {
            if sitting.plan(moves) {
                return;
            }
            self.worker_failed.set(true);
            if !sitting.notes().alike {
                sitting.mark(Unrated::StandIn);
                let position = sitting.record().position();
                let view = position.view(position.next().seat());
                sitting.plan(cairn_bots::greedy::<G>(&view));
            }
        });
    }
}
