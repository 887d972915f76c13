//! Whether the browser keeps its storage for good.

use std::cell::OnceCell;

use js_sys::Reflect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use crate::platform::js::call;

thread_local!(static IS_LASTING: OnceCell<ArcRwSignal<Option<bool>>> = const { OnceCell::new() });

/// `None` until the browser has answered. One that decides by itself is asked to make it so.
pub(crate) fn is_lasting() -> ArcRwSignal<Option<bool>> {
    let find_out = || {
        let is_lasting = ArcRwSignal::new(None);
        let answer = is_lasting.clone();
        let granted = ask(if asks_before_lasting() { "persisted" } else { "persist" });
        spawn_local(async move { answer.set(Some(granted.await)) });
        is_lasting
    };
    IS_LASTING.with(|known| known.get_or_init(find_out).clone())
}

/// For a tap on a button that explains the browser's question.
pub(crate) fn make_lasting() -> impl Future<Output = bool> {
    let granted = ask("persist");
    async move {
        let granted = granted.await;
        is_lasting().set(Some(granted));
        granted
    }
}

fn ask(method: &'static str) -> impl Future<Output = bool> {
    let answer = call(&of_navigator("storage"), method, &JsValue::UNDEFINED);
    async move { answer.await.is_ok_and(|granted| granted.is_truthy()) }
}

/// Firefox puts the question to the person. No feature tells that beforehand.
pub(crate) fn asks_before_lasting() -> bool {
    of_navigator("userAgent").as_string().is_some_and(|agent| agent.contains("Firefox/"))
}

/// Safari clears the storage of a site that is not installed after a week without a visit.
pub(crate) fn clears_after_a_week() -> bool {
    let is_apple = of_navigator("vendor").as_string().is_some_and(|name| name.starts_with("Apple"));
    is_apple && !is_apple_app()
}

/// Installed from Safari, with storage of its own.
pub(crate) fn is_apple_app() -> bool {
    of_navigator("standalone").is_truthy()
}

fn of_navigator(property: &str) -> JsValue {
    Reflect::get(&window().navigator(), &property.into()).unwrap_or_default()
}
