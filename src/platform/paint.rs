use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

thread_local!(static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default());

/// Runs `then` once the changes made so far are on screen. All that waits for one paint runs in one
/// task, before the effects of the signals that it sets. So measuring the page costs no layout, as
/// long as nobody changes it but through a signal, and all the changes come in one further frame.
pub(crate) fn after_paint(then: impl FnOnce() + 'static) {
    wait(Box::new(then));
}

fn wait(then: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| {
        if waiting.is_empty() {
            request_animation_frame(|| {
                let due = WAITING.take();
                set_timeout(|| due.into_iter().for_each(|then| then()), Duration::ZERO);
            });
        }
        waiting.push(then);
    });
}
