//! The browser: storage, the worker, addresses, words.

pub(crate) mod bitmaps;
pub(crate) mod bookmark;
pub(crate) mod boot;
pub(crate) mod dates;
pub(crate) mod js;
pub(crate) mod lifecycle;
pub(crate) mod paint;
pub(crate) mod picture;
pub(crate) mod relays;
pub(crate) mod route;
pub(crate) mod settings;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod thinker;
pub(crate) mod words;

use leptos::prelude::Update;

/// For seeds and ids.
pub(crate) fn random_number() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// Sets `signal`, unless it has that value already and would wake its readers for nothing.
pub(crate) fn renew<T: PartialEq>(signal: &impl Update<Value = T>, value: T) {
    signal.maybe_update(|known| {
        let has_changed = *known != value;
        *known = value;
        has_changed
    });
}
