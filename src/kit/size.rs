use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::ResizeObserver;

/// The size of a box in pixels. The browser tells it after a layout, so no tap has to measure.
pub(crate) fn size_of(node: NodeRef<Div>, at_first: (f32, f32)) -> ReadSignal<(f32, f32)> {
    let (size, set_size) = signal(at_first);
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(node) = node.try_get_untracked().flatten() {
            set_size.set((node.client_width() as f32, node.client_height() as f32));
        }
    });
    if let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) {
        let watch = StoredValue::new_local((observer, measure));
        node.on_load(move |node| watch.read_value().0.observe(&node));
        on_cleanup(move || _ = watch.try_with_value(|(observer, _)| observer.disconnect()));
    }
    size
}
