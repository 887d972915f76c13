//! The size that the layout has given to an element.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{ResizeObserver, ResizeObserverEntry};

/// Width and height in pixels, reported by the browser after a layout and before its paint.
pub(super) fn size_of(element: NodeRef<Div>) -> ReadSignal<(f64, f64)> {
    let (size, set_size) = signal((0.0, 0.0));
    let report = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
        let area = entries.get(0).unchecked_into::<ResizeObserverEntry>().content_rect();
        set_size.try_set((area.width(), area.height()));
    });
    if let Ok(observer) = ResizeObserver::new(report.as_ref().unchecked_ref()) {
        let watching = StoredValue::new_local((observer, report));
        element.on_load(move |element| watching.read_value().0.observe(&element));
        on_cleanup(move || watching.read_value().0.disconnect());
    }
    size
}
