//! A device: a store that can fill up, a clock that can be wrong, and a network that can be gone.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use cairn_library::{Device, StoreError};

use crate::Time;

#[derive(Clone, Default)]
pub(in crate::tests) struct Memory {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more characters fit, if not any number.
    pub room: Rc<Cell<Option<usize>>>,
    /// How far its clock is ahead.
    pub clock_error: Rc<Cell<i64>>,
    pub offline_until: Rc<Cell<Time>>,
    true_time: Rc<Cell<Time>>,
    numbers: Rc<Cell<u64>>,
}

impl Memory {
    pub(in crate::tests) fn new(true_time: &Rc<Cell<Time>>) -> Self {
        Self { true_time: true_time.clone(), ..Self::default() }
    }

    pub(super) fn is_offline(&self) -> bool {
        self.offline_until.get() > self.true_time.get()
    }

    pub(in crate::tests) fn keys(&self, prefix: &str) -> Vec<String> {
        self.heads(prefix, 0).into_iter().map(|(key, _)| key).collect()
    }

    fn size(&self, key: &str) -> usize {
        self.values.borrow().get(key).map_or(0, |value| key.len() + value.len())
    }
}

impl Device for Memory {
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        let values = self.values.borrow();
        let own = values.iter().filter(|(key, _)| key.starts_with(prefix));
        own.map(|(key, value)| (key.clone(), value.chars().take(length).collect())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if let Some(room) = self.room.get() {
            let left = (room + self.size(key)).checked_sub(key.len() + value.len());
            self.room.set(Some(left.ok_or(StoreError::Full)?));
        }
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.room.set(self.room.get().map(|room| room + self.size(key)));
        self.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        self.true_time.get().saturating_add_signed(self.clock_error.get())
    }

    fn random_number(&self) -> u64 {
        self.numbers.set(self.numbers.get() + 1);
        cairn_core::Random::new(self.true_time.get() ^ self.numbers.get() << 48).next_u64()
    }
}
