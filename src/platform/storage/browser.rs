use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use cairn_library::{Device, StoreError};
use js_sys::{JsString, Object, Reflect};
use leptos::prelude::{set_timeout, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with values that stay on the JavaScript side.
    type Uncopied;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Uncopied, key: &str) -> Result<Option<JsString>, JsValue>;
}

pub(crate) struct Browser;

pub(crate) fn has_storage() -> bool {
    storage().is_some()
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// The store's keys, and the starts of those values that have been asked for.
type Listing = BTreeMap<String, Option<(usize, String)>>;

thread_local! {
    /// One screen lists the saves for many purposes, and the store is slow to list. Nobody else
    /// can change it while the page is at work, so this stands until the page next rests.
    static LISTING: RefCell<Option<Listing>> = const { RefCell::new(None) };
}

pub(super) fn forget_listing() {
    LISTING.take();
}

fn list(storage: &web_sys::Storage) -> Listing {
    set_timeout(forget_listing, Duration::ZERO);
    let keys = Object::keys(storage.unchecked_ref::<Object>());
    let mut listing = Listing::new();
    keys.iter().filter_map(|key| key.as_string()).for_each(|key| _ = listing.insert(key, None));
    listing
}

impl Device for Browser {
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        let Some(storage) = storage() else { return Vec::new() };
        let head = |(name, head): (&String, &mut Option<(usize, String)>)| {
            if length > head.as_ref().map_or(0, |(known, _)| *known) {
                let value = storage.unchecked_ref::<Uncopied>().get_item(name).ok()??;
                *head = Some((length, value.slice(0, length as u32).as_string()?));
            }
            Some((name.clone(), head.as_ref().map(|(_, head)| head.clone()).unwrap_or_default()))
        };
        LISTING.with_borrow_mut(|listing| {
            let from_prefix =
                listing.get_or_insert_with(|| list(&storage)).range_mut(prefix.to_owned()..);
            from_prefix.take_while(|(name, _)| name.starts_with(prefix)).filter_map(head).collect()
        })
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
        })?;
        LISTING
            .with_borrow_mut(|listing| listing.as_mut().map(|it| it.insert(key.to_owned(), None)));
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
            LISTING.with_borrow_mut(|listing| listing.as_mut().map(|it| it.remove(key)));
        }
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random_number(&self) -> u64 {
        crate::platform::random_number()
    }
}
