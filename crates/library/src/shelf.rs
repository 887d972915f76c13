//! The device's store, with whatever it refused kept in memory until it has room.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::key::PREFIX;
use crate::save::HEAD_LENGTH;
use crate::{Device, Key, StoreError};

pub(crate) struct Shelf<D> {
    pub device: D,
    refused: RefCell<BTreeMap<Key, Refused>>,
}

struct Refused {
    value: String,
    /// What the store held instead.
    stored: Option<String>,
    cause: StoreError,
}

impl<D: Device> Shelf<D> {
    pub(crate) fn new(device: D) -> Self {
        Self { device, refused: RefCell::default() }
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
        let mut refused = self.refused.borrow_mut();
        match self.device.set(&key.stored(), &value) {
            Ok(()) => refused.remove(key),
            Err(cause) => {
                let stored = self.device.get(&key.stored());
                refused.insert(key.clone(), Refused { value, stored, cause })
            }
        };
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

    /// The first unused key for a save with the id of `key`.
    pub(crate) fn free_key(&self, key: &Key) -> Key {
        let is_free = |key: &Key| {
            self.device.get(&key.stored()).is_none() && !self.refused.borrow().contains_key(key)
        };
        key.places().find(is_free).expect("a store is finite")
    }
}
