//! Words for a screen reader wait until the paint is done, as nobody sees them.

use std::cell::RefCell;

use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::paint::after_paint;

thread_local!(static UNSPOKEN: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default());

pub(super) fn speak_later(speak: impl FnOnce() + 'static) {
    UNSPOKEN.with_borrow_mut(|unspoken| {
        if unspoken.is_empty() {
            after_paint(speak_now);
        }
        unspoken.push(Box::new(speak));
    });
}

pub(super) fn speak_now() {
    UNSPOKEN.take().into_iter().for_each(|speak| speak());
}

/// Gives the button that it is put on its `aria-label`, after the paint.
pub(super) fn labelled(words: impl FnOnce() -> String + 'static) -> NodeRef<Button> {
    let button = NodeRef::<Button>::new();
    speak_later(move || {
        if let Some(button) = button.try_get_untracked().flatten() {
            let _ = button.set_attribute("aria-label", &words());
        }
    });
    button
}
