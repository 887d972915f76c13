//! What a reload, or the way back, returns to beyond the address. It lasts as long as the tab.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// It holds one value, for one game.
pub(super) struct Bookmark(&'static str);

impl Bookmark {
    /// The analysis board's tab, and the mistake that is being set.
    pub(super) const PANEL: Self = Self("cairn.panel");
    /// The puzzle from which the board was opened.
    pub(super) const ORIGIN: Self = Self("cairn.origin");

    /// `course` tells the game from others. A browser that refuses loses only the bookmark.
    pub(super) fn set(&self, course: u32, value: impl Serialize) -> Option<()> {
        let json = serde_json::to_string(&(course, value)).ok()?;
        window().session_storage().ok()??.set_item(self.0, &json).ok()
    }

    pub(super) fn get<T: DeserializeOwned>(&self, course: u32) -> Option<T> {
        let json = window().session_storage().ok()??.get_item(self.0).ok()??;
        let (kept, value): (u32, T) = serde_json::from_str(&json).ok()?;
        (kept == course).then_some(value)
    }
}
