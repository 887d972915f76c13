//! Lists whose elements stay. Leptos changes a view in place when it is drawn again in the same
//! shape, so a part is redrawn from a plain value, and only if that value has changed.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::paint::after_paint;

/// An element for each of `items`. One that is left over waits for the next item: `draw` is then
/// told `false`, and hides it.
pub(super) fn pool<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    draw: impl Fn(&T, bool) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let entries = StoredValue::new(Vec::<ArcRwSignal<(T, bool)>>::new());
    let length = RwSignal::new(0);
    let update = move || {
        let (items, mut entries) = (items.read(), entries.write_value());
        for (index, entry) in entries.iter().enumerate() {
            let item = items.get(index);
            if entry.with_untracked(|(old, is_used)| item != is_used.then_some(old)) {
                entry.update(|(old, is_used)| {
                    *is_used = item.inspect(|&item| old.clone_from(item)).is_some();
                });
            }
        }
        if let Some(more @ [_, ..]) = items.get(entries.len()..) {
            entries.extend(more.iter().map(|item| ArcRwSignal::new((item.clone(), true))));
            length.set(entries.len());
        }
    };
    untrack(update);
    Effect::new(update);
    let element = move |index: usize| {
        let entry = entries.read_value()[index].clone();
        redrawn(move || Some(entry.with(|(item, is_used)| draw(item, *is_used))))
    };
    numbered(length, Arc::new(element))
}

// This and `redrawn` take no type of their callers, so the page holds one copy of each.
fn numbered(
    length: RwSignal<usize>,
    element: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    let children = move |index| element(index);
    view! { <For each=move || 0..length.get() key=|index| *index children /> }.into_any()
}

/// Drawn again in place whenever a signal that `draw` reads has changed.
pub(super) fn redrawn(draw: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

thread_local!(static UNSPOKEN: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default());

/// Words for a screen reader wait until the paint is done, as nobody sees them.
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
