//! The browser: storage, the worker, addresses, words.

pub(crate) mod bitmaps;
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

/// For seeds and ids.
pub(crate) fn random_number() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}
