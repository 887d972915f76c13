use cairn_library::{Device, StoreError};
use gloo_storage::{LocalStorage, Storage};
use js_sys::{JsString, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with values that stay on the JavaScript side.
    type Uncopied;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Uncopied, key: &JsValue) -> Result<Option<JsString>, JsValue>;
}

pub(crate) struct Browser;

/// gloo-storage throws where storage is blocked, so nothing reaches it before this holds.
pub(crate) fn has_storage() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

fn storage() -> Option<web_sys::Storage> {
    has_storage().then(LocalStorage::raw)
}

impl Device for Browser {
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        let Some(storage) = storage() else { return Vec::new() };
        let head = |key: JsValue| {
            let name = key.as_string().filter(|name| name.starts_with(prefix))?;
            let value = storage.unchecked_ref::<Uncopied>().get_item(&key).ok()??;
            Some((name, value.slice(0, length as u32).as_string()?))
        };
        Object::keys(storage.unchecked_ref::<Object>()).iter().filter_map(head).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        storage().ok_or(StoreError::Blocked)?.set_item(key, value).map_err(|error| {
            let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
            match name.as_deref() {
                Some("QuotaExceededError") => StoreError::Full,
                _ => StoreError::Blocked,
            }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random_number(&self) -> u64 {
        crate::platform::random_number()
    }
}
