//! A scoring that is shown a line at a time.

use std::time::Duration;

use leptos::prelude::*;

use crate::kit::is_motion_unwanted;
use crate::platform::settings::setting;
use crate::platform::sound::play;

const BEATS_A_LINE: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct CountUp {
    /// The lines shown. The result is one more.
    shown: RwSignal<usize>,
    lines: usize,
    is_done: Memo<bool>,
}

impl CountUp {
    /// Unless it `is_new`, all is there at once and `on_result` never runs.
    pub(super) fn new(lines: usize, is_new: bool, on_result: impl Fn() + 'static) -> Self {
        let shown = RwSignal::new(if is_new && !is_motion_unwanted() { 0 } else { lines + 1 });
        let go_on = move |&now: &usize, _: Option<&usize>, _: Option<()>| {
            if now > lines {
                return on_result();
            }
            if now > 0 {
                play(&["tally"], false);
            }
            let beat = untrack(|| setting(|settings| settings.pace.beat_ms()));
            let next = move || _ = shown.try_maybe_update(|shown| advance(shown, now + 1));
            set_timeout(next, Duration::from_millis((BEATS_A_LINE * beat) as u64));
        };
        if is_new {
            Effect::watch(move || shown.get(), go_on, true);
        }
        Self { shown, lines, is_done: Memo::new(move |_| shown.get() > lines) }
    }

    pub(super) fn whole(lines: usize) -> Self {
        Self::new(lines, false, || ())
    }

    pub(super) fn lines_shown(self) -> usize {
        self.shown.get().min(self.lines)
    }

    /// Counting from 0.
    pub(super) fn shows(self, line: usize) -> Memo<bool> {
        Memo::new(move |_| self.shown.get() > line)
    }

    pub(super) fn is_done(self) -> bool {
        self.is_done.get()
    }

    pub(super) fn skip(self) {
        self.shown.try_maybe_update(|shown| advance(shown, self.lines + 1));
    }
}

/// Never back, as a timer may still come after a skip.
fn advance(shown: &mut usize, to: usize) -> (bool, ()) {
    (std::mem::replace(shown, to.max(*shown)) < to, ())
}
