//! From a step that decides something until the table has shown it, the game waits and nothing else
//! tells of that step.

use cairn_sitting::Sitting;
use leptos::prelude::*;

use super::{Session, TableGame};
use crate::platform::settings::setting;

impl<G: TableGame> Session<G> {
    pub(crate) fn is_in_suspense(self) -> bool {
        self.suspense.get()
    }

    /// How many of the steps may be told.
    pub(crate) fn told_steps(self) -> usize {
        let is_held = self.is_in_suspense() && self.looking_at.get().is_none();
        self.steps.read().len().saturating_sub(is_held.into())
    }

    /// The table has shown the last step, or was asked to skip it.
    pub(crate) fn end_suspense(self) {
        self.set_suspense(false);
    }

    pub(super) fn set_suspense(self, is_due: bool) {
        self.suspense.try_maybe_update(|now| (std::mem::replace(now, is_due) != is_due, ()));
    }

    /// Whether a move has followed the first `count`, and the last one keeps suspense.
    pub(super) fn begins_suspense(self, sitting: &Sitting<G>, count: usize) -> bool {
        let end = sitting.record().moves().len();
        let is_watched = !self.is_hurried() && setting(|settings| settings.pace.beat_ms()) > 0.0;
        end > count && G::keeps_suspense(&sitting.steps(end - 1..end)[0].events, is_watched)
    }
}
