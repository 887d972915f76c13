//! Values that wake their readers only when they change.
//!
//! A move wakes every effect that depends on the game through memos, if only to find that nothing
//! has changed. With hundreds on the table that is most of a tap's script, so one effect looks for
//! all the readers of a value.

use std::sync::Arc;

use leptos::prelude::*;

/// Follows `compute` before the next paint.
pub(super) fn steady<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + 'static,
) -> ReadSignal<T> {
    following(untrack(&compute), Box::new(move || Some(compute())))
}

/// Keeps its last value while `compute` gives none.
fn following<T: PartialEq + Send + Sync + 'static>(
    first: T,
    compute: Box<dyn Fn() -> Option<T>>,
) -> ReadSignal<T> {
    let (value, set_value) = signal(first);
    let follow: Box<dyn Fn()> = Box::new(move || {
        if let Some(now) = compute().filter(|now| *value.read_untracked() != *now) {
            set_value.set(now);
        }
    });
    Effect::new(follow);
    value
}

/// One view for each place in a list. It stays when the list changes, and shows what is now in its
/// place: so an element's identity tells nothing of which worker it is.
pub(super) fn by_place<T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Into<Signal<Vec<T>>>,
    show: impl Fn(ReadSignal<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let items: Signal<Vec<T>> = items.into();
    let at = move |place: usize| {
        let item = move || items.read().get(place).cloned();
        untrack(item).map(|first| show(following(first, Box::new(item)))).into_any()
    };
    places(Memo::new(move |_| items.read().len()).into(), Arc::new(at))
}

/// It takes no type of its callers, so the page holds one copy.
pub(super) fn places(
    count: Signal<usize>,
    at: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    view! { <For each=move || 0..count.get() key=|place| *place children=move |place| at(place) /> }
        .into_any()
}
