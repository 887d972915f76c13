use std::time::Duration;

use leptos::prelude::*;

/// Runs `then` once the changes made so far are on screen. Measuring the page costs no layout then.
pub(crate) fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(then, Duration::ZERO));
}
