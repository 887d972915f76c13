//! The device's store, with whatever it refused kept in memory until it has room.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::key::PREFIX;
use crate::save::HEAD_LENGTH;
use crate::{Device, Key, StoreError};

/// The values that give way to any other: first the cache, and then the deleted games.
pub(crate) const CACHE_PREFIX: &str = "cairn.cache.1.";
pub(crate) const BIN_PREFIX: &str = "cairn.deleted.1.";

pub(crate) struct Shelf<D> {
    pub device: D,
    refused: RefCell<BTreeMap<Key, Refused>>,
    /// Other values that are only in memory, with the refusal of those that wait for room.
    held: RefCell<BTreeMap<String, (String, Option<StoreError>)>>,
}

struct Refused {
    value: String,
    /// What the store held instead.
    stored: Option<String>,
    cause: StoreError,
    /// Its truth is kept elsewhere, so it may be dropped for what another tab has stored.
    is_copy: bool,
}

impl<D: Device> Shelf<D> {
    pub(crate) fn new(device: D) -> Self {
        Self { device, refused: RefCell::default(), held: RefCell::default() }
    }

    fn stored_value(&self, key: &Key) -> Option<String> {
        key.stored_anywhere().find_map(|name| self.device.get(&name))
    }

    pub(crate) fn get(&self, key: &Key) -> Option<String> {
        let stored = self.stored_value(key);
        let Some(refused) = self.refused.borrow_mut().remove(key) else { return stored };
        if stored.is_some() && stored != refused.stored {
            // Another tab found room for its own moves meanwhile.
            if !refused.is_copy {
                self.put(&self.free_key(key), refused.value);
            }
            return stored;
        }
        let value = refused.value.clone();
        self.refused.borrow_mut().insert(key.clone(), refused);
        Some(value)
    }

    pub(crate) fn put(&self, key: &Key, value: String) {
        if let Err(cause) = self.with_room(|| self.offer(key, &value)) {
            self.keep_in_memory(key, value, cause);
        }
    }

    fn with_room(&self, write: impl Fn() -> Result<(), StoreError>) -> Result<(), StoreError> {
        let mut outcome = write();
        while outcome == Err(StoreError::Full) && self.make_room() {
            outcome = write();
        }
        outcome
    }

    /// A refusal changes nothing.
    pub(crate) fn offer(&self, key: &Key, value: &str) -> Result<(), StoreError> {
        let name = key.stored(value);
        self.device.set(&name, value)?;
        key.stored_anywhere()
            .filter(|other| *other != name)
            .for_each(|other| self.device.remove(&other));
        self.refused.borrow_mut().remove(key);
        Ok(())
    }

    pub(crate) fn keep_in_memory(&self, key: &Key, value: String, cause: StoreError) {
        let stored = self.stored_value(key);
        let mut refused = self.refused.borrow_mut();
        let is_copy = refused.get(key).is_some_and(|before| before.is_copy);
        refused.insert(key.clone(), Refused { value, stored, cause, is_copy });
    }

    /// Notes that the truth of a refused save is kept elsewhere.
    pub(crate) fn mark_as_copy(&self, key: &Key) {
        if let Some(refused) = self.refused.borrow_mut().get_mut(key) {
            refused.is_copy = true;
        }
    }

    /// Drops the cache, or else moves deleted games into memory. False if the store is no emptier.
    pub(crate) fn make_room(&self) -> bool {
        let cached = self.device.heads(CACHE_PREFIX, 0);
        cached.iter().for_each(|(name, _)| self.device.remove(name));
        if !cached.is_empty() && self.device.heads(CACHE_PREFIX, 0).is_empty() {
            return true;
        }
        let deleted = self.device.heads(BIN_PREFIX, 0);
        for (name, _) in &deleted {
            let held = self.device.get(name).map(|value| (name.clone(), (value, None)));
            self.held.borrow_mut().extend(held);
            self.device.remove(name);
        }
        !deleted.is_empty() && self.device.heads(BIN_PREFIX, 0).is_empty()
    }

    pub(crate) fn value(&self, name: &str) -> Option<String> {
        let held = self.held.borrow().get(name).map(|(value, _)| value.clone());
        held.or_else(|| self.device.get(name))
    }

    /// Stores a value that is not a save. A refusal leaves the old one.
    pub(crate) fn write(&self, name: &str, value: &str) -> Result<(), StoreError> {
        self.with_room(|| self.device.set(name, value))?;
        self.held.borrow_mut().remove(name);
        Ok(())
    }

    /// [Writes](Self::write) a value, or else holds it until there is room.
    pub(crate) fn keep(&self, name: &str, value: &str) -> Result<(), StoreError> {
        self.write(name, value).inspect_err(|&cause| {
            self.held.borrow_mut().insert(name.to_owned(), (value.to_owned(), Some(cause)));
        })
    }

    /// Stores a value if there is room to spare, or else holds it for this visit.
    pub(crate) fn put_aside(&self, name: &str, value: String) {
        if self.device.set(name, &value).is_err() {
            self.held.borrow_mut().insert(name.to_owned(), (value, None));
        }
    }

    pub(crate) fn forget(&self, name: &str) {
        self.device.remove(name);
        self.held.borrow_mut().remove(name);
    }

    pub(crate) fn is_held(&self, name: &str) -> bool {
        self.held.borrow().contains_key(name)
    }

    pub(crate) fn value_refusal(&self) -> Option<StoreError> {
        self.held.borrow().values().find_map(|(_, cause)| *cause)
    }

    pub(crate) fn names(&self, prefix: &str) -> BTreeSet<String> {
        let stored = self.device.heads(prefix, 0).into_iter().map(|(name, _)| name);
        let held = self.held.borrow();
        stored.chain(held.keys().filter(|name| name.starts_with(prefix)).cloned()).collect()
    }

    pub(crate) fn remove(&self, key: &Key) {
        key.stored_anywhere().for_each(|name| self.device.remove(&name));
        self.refused.borrow_mut().remove(key);
    }

    /// Tries again to store what was refused.
    pub(crate) fn retry(&self) {
        let held = self.held.borrow().clone();
        for (name, (value, _)) in held.iter().filter(|(_, (_, cause))| cause.is_some()) {
            let _ = self.keep(name, value);
        }
        for (key, _) in self.refusals() {
            if let Some(value) = self.get(&key) {
                self.put(&key, value);
            }
        }
    }

    pub(crate) fn refusals(&self) -> Vec<(Key, StoreError)> {
        self.refused.borrow().iter().map(|(key, refused)| (key.clone(), refused.cause)).collect()
    }

    /// Every key of the library, with the start of its value.
    pub(crate) fn heads(&self) -> Vec<(Key, String)> {
        let refused = self.refused.borrow();
        let stored = self.device.heads(PREFIX, HEAD_LENGTH).into_iter();
        stored
            .filter_map(|(key, head)| Some((Key::from_stored(&key)?, head)))
            .filter(|(key, _)| !refused.contains_key(key))
            .chain(refused.iter().map(|(key, refused)| (key.clone(), refused.value.clone())))
            .collect()
    }

    pub(crate) fn keys(&self) -> Vec<Key> {
        let mut keys: Vec<Key> = self.heads().into_iter().map(|(key, _)| key).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// The keys of the saves that have the id of `key`.
    pub(crate) fn kin(&self, key: &Key) -> Vec<Key> {
        let family = key.family();
        self.keys().into_iter().filter(|key| key.is_of(&family)).collect()
    }

    pub(crate) fn is_free(&self, key: &Key) -> bool {
        self.stored_value(key).is_none() && !self.refused.borrow().contains_key(key)
    }

    /// The first unused key for a save with the id of `key`.
    pub(crate) fn free_key(&self, key: &Key) -> Key {
        key.places().find(|key| self.is_free(key)).expect("a store is finite")
    }
}
