use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{Button, IconButton, shortcut};
use crate::platform::words::t;

const FOCUSABLE: &str =
    "a[href], button:enabled, input:enabled, select, textarea, summary, [tabindex='0']";

/// A modal dialog, open while it is mounted: centred on a tablet, rising from below on a phone.
/// It takes the focus, to an element with `data-autofocus` if it has one, and gives it back.
#[component]
pub(crate) fn Sheet(
    title: String,
    /// Without it, only the sheet's own buttons lead on.
    #[prop(into, optional)]
    on_close: Option<Callback<()>>,
    /// Added to the backdrop: `wide`, or a class of the caller's.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let sheet = NodeRef::<Div>::new();
    let opener = StoredValue::new_local(document().active_element());
    sheet.on_load(|sheet| {
        let wanted = sheet.query_selector("[data-autofocus]").ok().flatten();
        let _ = wanted.unwrap_or(sheet.into()).unchecked_into::<HtmlElement>().focus();
    });
    on_cleanup(move || {
        if let Some(opener) = opener.try_get_value().flatten() {
            let _ = opener.unchecked_into::<HtmlElement>().focus();
        }
    });
    let close = move || on_close.into_iter().for_each(|close| close.run(()));
    close_on_back_gesture(close);
    let on_key = move |event: KeyboardEvent| {
        event.stop_propagation();
        match (shortcut(&event).as_str(), sheet.get_untracked()) {
            ("Escape", _) => {
                event.prevent_default();
                close();
            }
            ("Tab", Some(sheet)) => keep_focus_inside(&sheet, &event),
            _ => {}
        }
    };
    let on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let close_button = |on_press| view! { <IconButton icon="close" label=t!("close") on_press /> };
    let label = title.clone();
    view! {
        <div class=format!("backdrop {class}") on:click=on_backdrop on:keydown=on_key>
            <div class="sheet" role="dialog" aria-modal="true" aria-label=label tabindex="-1" node_ref=sheet>
                <div class="sheet-head">
                    <h2>{title}</h2>
                    {on_close.map(close_button)}
                </div>
                <div class="sheet-body" tabindex="0">{children()}</div>
            </div>
        </div>
    }
}

pub(crate) fn is_sheet_open() -> bool {
    matches!(document().query_selector("[aria-modal]"), Ok(Some(_)))
}

#[wasm_bindgen]
extern "C" {
    type CloseWatcher;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<CloseWatcher, JsValue>;
    #[wasm_bindgen(method, setter)]
    fn set_onclose(watcher: &CloseWatcher, listener: &JsValue);
    #[wasm_bindgen(method)]
    fn destroy(watcher: &CloseWatcher);
}

/// Android's Back closes the sheet, and not the game under it.
fn close_on_back_gesture(close: impl Fn() + 'static) {
    let Ok(watcher) = CloseWatcher::new() else { return };
    watcher.set_onclose(&Closure::<dyn Fn()>::new(close).into_js_value());
    let watcher = StoredValue::new_local(watcher);
    on_cleanup(move || {
        watcher.try_with_value(CloseWatcher::destroy);
    });
}

fn keep_focus_inside(sheet: &HtmlElement, event: &KeyboardEvent) {
    let Ok(stops) = sheet.query_selector_all(FOCUSABLE) else { return };
    let (first, last) = (stops.get(0), stops.get(stops.length().wrapping_sub(1)));
    let (edge, other_edge) = if event.shift_key() { (first, last) } else { (last, first) };
    let focused = document().active_element().map(web_sys::Node::from);
    let leaves = focused == edge || (event.shift_key() && sheet.is_same_node(focused.as_ref()));
    if let Some(stop) = other_edge.filter(|_| leaves) {
        event.prevent_default();
        let _ = stop.unchecked_into::<HtmlElement>().focus();
    }
}

/// Asks before something that matters. `on_close` runs after either answer.
#[component]
pub(crate) fn Confirm(
    title: String,
    text: String,
    action: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        on_confirm.run(());
        on_close.try_run(());
    };
    view! {
        <Sheet title on_close>
            <p>{text}</p>
            <div class="actions">
                <Button label=t!("cancel") on_press=on_close />
                <Button label=action class="primary" on_press=confirm />
            </div>
        </Sheet>
    }
}
