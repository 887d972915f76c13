//! Lists whose elements stay. Each is redrawn from a plain value, and only if that has changed.

use std::sync::Arc;

use leptos::prelude::*;

use super::sketch::{Sketch, sketched};
use super::steady::places;

/// An element for each of `items`. One that is left over waits for the next item: `draw` is then
/// told `false`, and hides it.
pub(super) fn pool<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    draw: impl Fn(&T, bool) -> Sketch + Copy + Send + Sync + 'static,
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
        sketched(move || entry.with(|(item, is_used)| draw(item, *is_used)))
    };
    places(length.into(), Arc::new(element))
}

/// For a part that is seldom there, or seldom changes. Any other is [`sketched`].
pub(super) fn redrawn(draw: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    // It takes no type of its callers, so the page holds one copy.
    fn erased(draw: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}
