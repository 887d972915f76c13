//! Of a device's tabs, the one that was used last talks to the relays.

use std::cell::Cell;

use js_sys::{JSON, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], catch)]
    fn request(name: &str, options: &JsValue, hold: &JsValue) -> Result<Promise, JsValue>;
}

thread_local!(static IS_QUEUED: Cell<bool> = const { Cell::new(false) });

/// `set_leading` learns when this tab gains the lead, and when it loses it. With `at_once` it takes
/// the lead from another tab, which may be frozen; otherwise it waits until that one closes.
pub(crate) fn ask_to_lead(at_once: bool, set_leading: fn(bool)) {
    if !at_once && IS_QUEUED.replace(true) {
        return;
    }
    let hold_for_good = Closure::once_into_js(move || {
        IS_QUEUED.set(IS_QUEUED.get() && at_once);
        set_leading(true);
        Promise::new(&mut |_, _| ())
    });
    let options = JSON::parse(&format!(r#"{{"steal":{at_once}}}"#)).unwrap_or_default();
    // A page that is served without HTTPS has no locks, and each of its tabs leads.
    let Ok(held) = request("cairn-tables", &options, &hold_for_good) else {
        return set_leading(true);
    };
    if at_once {
        set_leading(true);
    }
    leptos::task::spawn_local(async move {
        let error = JsFuture::from(held).await.err().unwrap_or_default();
        // Where storage is blocked, so are locks.
        let was_stolen = error.unchecked_into::<js_sys::Error>().name() == "AbortError";
        set_leading(!was_stolen);
        if was_stolen {
            ask_to_lead(false, set_leading);
        }
    });
}
