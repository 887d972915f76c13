//! A device for tests and simulations: a store in memory that tabs can share, and that can fill
//! up, be blocked, or fail at a chosen write.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use cairn_core::Random;

use crate::{Device, Library, StoreError};

#[derive(Clone, Default)]
pub struct Memory {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    /// What every write meets.
    pub refusal: Rc<Cell<Option<StoreError>>>,
    /// So many more writes succeed, and then the store is blocked.
    pub writes_left: Rc<Cell<Option<usize>>>,
    /// How many characters fit, keys included. As in a browser, a value may always shrink.
    pub room: Rc<Cell<Option<usize>>>,
    /// Goes up whenever it is read.
    pub clock: Rc<Cell<u64>>,
    /// Tells this device's random numbers from another's.
    pub luck: Rc<Cell<u64>>,
    /// Of whole values, and of the list of keys.
    pub reads: Rc<Cell<usize>>,
    pub scans: Rc<Cell<usize>>,
}

impl Memory {
    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }

    /// A page that has just been opened.
    pub fn tab(&self) -> Library<Self> {
        let library = Library::new(self.clone());
        library.migrate();
        library
    }

    /// In characters, keys included.
    pub fn used(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Device for Memory {
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        self.scans.set(self.scans.get() + 1);
        let values = self.values.borrow();
        let own = values.iter().filter(|(key, _)| key.starts_with(prefix));
        own.map(|(key, value)| (key.clone(), value.chars().take(length).collect())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(StoreError::Blocked)?));
        }
        let before = self.values.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + value.len()).saturating_sub(before);
        if growth > 0 && self.room.get().is_some_and(|room| self.used() + growth > room) {
            return Err(StoreError::Full);
        }
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        1_790_000_000_000 + self.clock.replace(self.clock.get() + 1)
    }

    fn random_number(&self) -> u64 {
        self.luck.set(Random::new(self.luck.get()).next_u64());
        self.luck.get()
    }
}
