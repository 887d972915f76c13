//! Words for a screen reader wait until the paint is done, as nobody sees them.

use std::cell::RefCell;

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
