//! Values other than saves, each under its whole key in the store.

use crate::{Device, Library, StoreError};

impl<D: Device> Library<D> {
    /// Stores `text`, and makes room for it from the cache and the bin. If it is refused all the
    /// same, the stored value stays, and `text` waits in memory until [`Self::retry`] finds room.
    pub fn keep(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.shelf.keep(name, text)
    }

    /// Like [`Self::keep`], but what is refused is not held.
    pub fn offer(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.shelf.write(name, text)
    }

    pub fn kept(&self, name: &str) -> Option<String> {
        self.shelf.value(name)
    }

    /// The whole names that start with `prefix`, in order, each with its text.
    pub fn kept_under(&self, prefix: &str) -> Vec<(String, String)> {
        let with_text = |name: String| self.kept(&name).map(|text| (name, text));
        self.shelf.names(prefix).into_iter().filter_map(with_text).collect()
    }

    /// The same for what is stored, with at least the first `length` characters of each text.
    pub fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        self.shelf.device.heads(prefix, length)
    }

    pub fn forget(&self, name: &str) {
        self.shelf.forget(name);
    }

    /// False while the latest value of this name is only in memory.
    pub fn is_stored(&self, name: &str) -> bool {
        !self.shelf.is_held(name)
    }

    /// Why a value that was [kept](Self::keep), or an entry of the journal, is only in memory.
    pub fn refusal(&self) -> Option<StoreError> {
        self.shelf.value_refusal()
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.shelf.device.now()
    }
}
