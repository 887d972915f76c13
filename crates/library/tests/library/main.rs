//! The library, over a store in memory that tabs can share, and that can fill up or be blocked.

mod arrivals;
mod backups;
mod bin;
mod friends;
mod imports;
mod kept;
mod saves;
mod stats;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use cairn_core::{Game, Record, Seed};
use cairn_games::GlenMore;
use cairn_library::{Device, Key, Library, StoreError, Summary};
use cairn_session::Notes;

#[derive(Clone, Default)]
struct Memory {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    refusal: Rc<Cell<Option<StoreError>>>,
    /// How many values fit.
    room: Rc<Cell<Option<usize>>>,
    /// Goes up whenever it is read.
    clock: Rc<Cell<u64>>,
    /// Of whole values, and of the list of keys.
    reads: Rc<Cell<usize>>,
    scans: Rc<Cell<usize>>,
}

impl Memory {
    fn snapshot(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }

    fn tab(&self) -> Library<Self> {
        Library::new(self.clone())
    }

    fn edit(&self, key: &Key, edit: impl FnOnce(&mut String)) {
        edit(self.values.borrow_mut().get_mut(&format!("cairn.save.1.{key}")).unwrap());
    }
}

impl Device for Memory {
    fn heads(&self, prefix: &str, length: usize) -> Vec<(String, String)> {
        self.scans.set(self.scans.get() + 1);
        let own = self.snapshot().into_iter().filter(|(key, _)| key.starts_with(prefix));
        own.map(|(key, value)| (key, value.chars().take(length).collect())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        let (count, is_new) = (self.values.borrow().len(), !self.values.borrow().contains_key(key));
        if is_new && self.room.get().is_some_and(|room| count >= room) {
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
        self.now().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

fn file(path: &str) -> String {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests");
    std::fs::read_to_string(tests.join(path)).unwrap()
}

/// A finished example game, with a seed and an id.
fn example<G: Game>(name: &str) -> Record<G> {
    let mut record: Record<G> = file(&format!("games/{}/{name}.cairn", G::NAME)).parse().unwrap();
    record.set_seed(Seed(1));
    record.set_id(0xabc);
    record
}

/// One game of Glen More, after `count` moves.
fn game(count: usize) -> Record<GlenMore> {
    example("1-2-players").truncated(count)
}

/// As long as `game(count)`, with another last move.
fn other_game(count: usize) -> Record<GlenMore> {
    let mut record = game(count - 1);
    let played = game(count).moves()[count - 1];
    let other = record.position().legal_moves().into_iter().find(|&mv| mv != played);
    record.play(other.unwrap()).unwrap();
    record
}

/// A store with `record` in it, a tab on that store, and the record's key.
fn library_with<G: Game>(record: &Record<G>) -> (Memory, Library<Memory>, Key) {
    let memory = Memory::default();
    let library = memory.tab();
    let key = library.create(record, Notes::default(), None);
    (memory, library, key)
}

fn summary(library: &Library<Memory>, key: &Key) -> Summary {
    library.entry(key).unwrap().summary().unwrap()
}

/// In the order of their keys.
fn saved_games(library: &Library<Memory>) -> Vec<Record<GlenMore>> {
    let mut keys: Vec<Key> = library.list().into_iter().map(|listed| listed.key).collect();
    keys.sort();
    keys.iter().filter_map(|key| library.record(key)).collect()
}
