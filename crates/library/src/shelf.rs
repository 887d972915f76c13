//! The device's store, with whatever it refused kept in memory until it has room.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::bin::BIN_PREFIX;
use crate::kept::CACHE_PREFIX;
use crate::key::PREFIX;
use crate::save::HEAD_LENGTH;
use crate::{Device, Key, StoreError};

pub(crate) struct Shelf<D> {
    pub device: D,
    refused: RefCell<BTreeMap<Key, Refused>>,
    /// Values other than saves that the store refused, or that gave way to a save.
    asides: RefCell<BTreeMap<String, String>>,
}

struct Refused {
    value: String,
    /// What the store held instead.
    stored: Option<String>,
    cause: StoreError,
}

impl<D: Device> Shelf<D> {
    pub(crate) fn new(device: D) -> Self {
        Self { device, refused: RefCell::default(), asides: RefCell::default() }
    }

    pub(crate) fn get(&self, key: &Key) -> Option<String> {
        let stored = self.device.get(&key.stored());
        let Some(refused) = self.refused.borrow_mut().remove(key) else { return stored };
        if stored.is_some() && stored != refused.stored {
            // Another tab found room for its own moves meanwhile.
            self.put(&self.free_key(key), refused.value);
            return stored;
        }
        let value = refused.value.clone();
        self.refused.borrow_mut().insert(key.clone(), refused);
        Some(value)
    }

    pub(crate) fn put(&self, key: &Key, value: String) {
        let mut outcome = self.offer(key, &value);
        while outcome == Err(StoreError::Full) && self.make_room() {
            outcome = self.offer(key, &value);
        }
        if let Err(cause) = outcome {
            self.keep_in_memory(key, value, cause);
        }
    }

    /// A refusal changes nothing.
    pub(crate) fn offer(&self, key: &Key, value: &str) -> Result<(), StoreError> {
        self.device.set(&key.stored(), value)?;
        self.refused.borrow_mut().remove(key);
        Ok(())
    }

    pub(crate) fn keep_in_memory(&self, key: &Key, value: String, cause: StoreError) {
        let stored = self.device.get(&key.stored());
        self.refused.borrow_mut().insert(key.clone(), Refused { value, stored, cause });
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
            self.asides
                .borrow_mut()
                .extend(self.device.get(name).map(|value| (name.clone(), value)));
            self.device.remove(name);
        }
        !deleted.is_empty() && self.device.heads(BIN_PREFIX, 0).is_empty()
    }

    pub(crate) fn aside(&self, name: &str) -> Option<String> {
        self.asides.borrow().get(name).cloned().or_else(|| self.device.get(name))
    }

    /// Stores a value that is not a save, or else keeps it for this visit.
    pub(crate) fn put_aside(&self, name: &str, value: String) {
        self.remove_aside(name);
        if self.device.set(name, &value).is_err() {
            self.asides.borrow_mut().insert(name.to_owned(), value);
        }
    }

    pub(crate) fn remove_aside(&self, name: &str) {
        self.device.remove(name);
        self.asides.borrow_mut().remove(name);
    }

    pub(crate) fn aside_names(&self, prefix: &str) -> BTreeSet<String> {
        let stored = self.device.heads(prefix, 0).into_iter().map(|(name, _)| name);
        let asides = self.asides.borrow();
        stored.chain(asides.keys().filter(|name| name.starts_with(prefix)).cloned()).collect()
    }

    pub(crate) fn remove(&self, key: &Key) {
        self.device.remove(&key.stored());
        self.refused.borrow_mut().remove(key);
    }

    /// Tries again to store what was refused.
    pub(crate) fn retry(&self) {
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
        keys
    }

    /// The keys of the saves that have the id of `key`.
    pub(crate) fn kin(&self, key: &Key) -> Vec<Key> {
        let family = key.family();
        self.keys().into_iter().filter(|key| key.is_of(&family)).collect()
    }

    pub(crate) fn is_free(&self, key: &Key) -> bool {
        self.device.get(&key.stored()).is_none() && !self.refused.borrow().contains_key(key)
    }

    /// The first unused key for a save with the id of `key`.
    pub(crate) fn free_key(&self, key: &Key) -> Key {
        key.places().find(|key| self.is_free(key)).expect("a store is finite")
    }
}
