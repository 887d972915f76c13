//! What a reload, or the way back, returns to beyond the address. It lasts as long as the tab.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// It holds one value, for one game.
pub(crate) struct Bookmark(&'static str);

impl Bookmark {
    /// The analysis board's tab, and the mistake that is being set.
    pub(crate) const PANEL: Self = Self("cairn.panel");
    /// The address of the puzzle or the deal from which the board was opened.
    pub(crate) const ORIGIN: Self = Self("cairn.origin");
    /// A tutorial's step.
    pub(crate) const LESSON: Self = Self("cairn.lesson");
    /// What has been entered under New game.
    pub(crate) const NEW_GAME: Self = Self("cairn.new-game");
    /// The occasions on which a rival has spoken.
    pub(crate) const SAID: Self = Self("cairn.said");

    /// `game` tells the game from others. A browser that refuses loses only the bookmark.
    pub(crate) fn set(&self, game: u32, value: impl Serialize) -> Option<()> {
        let json = serde_json::to_string(&(game, value)).ok()?;
        window().session_storage().ok()??.set_item(self.0, &json).ok()
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, game: u32) -> Option<T> {
        let json = window().session_storage().ok()??.get_item(self.0).ok()??;
        let (kept, value): (u32, T) = serde_json::from_str(&json).ok()?;
        (kept == game).then_some(value)
    }

    pub(crate) fn clear(&self) -> Option<()> {
        window().session_storage().ok()??.remove_item(self.0).ok()
    }
}
