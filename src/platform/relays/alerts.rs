//! Ways to tell a person of their turn: the app's badge, a notification, and an ntfy topic.

use js_sys::{JSON, Promise, Reflect, encode_uri_component};
use leptos::prelude::window;
use leptos::task::spawn_local;
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::platform::js::call;

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str, options: &JsValue) -> Promise;

    type Registration;
    #[wasm_bindgen(method, catch, js_name = showNotification)]
    fn show_notification(
        this: &Registration,
        title: &str,
        options: &JsValue,
    ) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Permission {
    Unasked,
    Granted,
    Denied,
    /// The browser has no notifications, as Safari on an iPhone until Cairn is installed.
    Missing,
}

fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

fn object(value: &serde_json::Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

pub(crate) fn permission() -> Permission {
    match property(&property(&window(), "Notification"), "permission").as_string().as_deref() {
        Some("granted") => Permission::Granted,
        Some("denied") => Permission::Denied,
        Some(_) => Permission::Unasked,
        None => Permission::Missing,
    }
}

/// For a tap.
pub(crate) fn ask_permission() -> impl Future<Output = Permission> {
    let asked =
        call(&property(&window(), "Notification"), "requestPermission", &JsValue::UNDEFINED);
    async move {
        let _ = asked.await;
        permission()
    }
}

/// A badge of 0 is none.
pub(crate) fn set_badge(count: usize) {
    let set = call(&window().navigator(), "setAppBadge", &(count as u32).into());
    spawn_local(async move { _ = set.await });
}

/// Phones show only a service worker's notifications. `public/sw.js` opens `address` on a tap.
pub(crate) fn show_notification(title: String, text: &str, address: &str) {
    let options =
        object(&json!({ "body": text, "tag": address, "data": address, "renotify": true }));
    let workers = property(&window().navigator(), "serviceWorker");
    let registration = call(&workers, "getRegistration", &JsValue::UNDEFINED);
    spawn_local(async move {
        let registration: Registration = registration.await.unwrap_or_default().unchecked_into();
        if let Ok(shown) = registration.show_notification(&title, &options) {
            let _ = JsFuture::from(shown).await;
        }
    });
}

/// Posts `text` to an ntfy topic, and tells whether its server took it. A tap on the message opens
/// `page`. The request outlives this page.
pub(crate) fn post_to_topic(
    topic: &str,
    text: &str,
    page: &str,
) -> impl Future<Output = bool> + use<> {
    let address = format!("{topic}?title=Cairn&click={}", encode_uri_component(page));
    let options = json!({
        "method": "POST", "body": text, "keepalive": true, "credentials": "omit", "redirect": "error",
    });
    let answer = JsFuture::from(fetch(&address, &object(&options)));
    async move { answer.await.is_ok_and(|answer| property(&answer, "ok").is_truthy()) }
}
