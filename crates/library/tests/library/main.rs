//! The library, over a store in memory that tabs can share, and that can fill up or be blocked.

mod arrivals;
mod backups;
mod bin;
mod fair_play;
mod friends;
mod imports;
mod journal;
mod life;
mod migration;
mod rated;
mod resigning;
mod saves;
mod tabs;
mod values;
mod variations;

use std::collections::BTreeMap;
use std::path::Path;

use cairn_core::{Game, Message, Name, Player, Record, Rung, Seat, Seed};
use cairn_games::GlenMore;
use cairn_library::memory::Memory;
use cairn_library::{Imported, Key, Library, Summary};
use cairn_sitting::{Holding, Notes};

/// Changes the stored value of a save.
fn edit(memory: &Memory, key: &Key, edit: impl FnOnce(&mut String)) {
    edit(memory.values.borrow_mut().get_mut(&format!("cairn.save.1.{key}")).unwrap());
}

/// What is stored of games, in the library or in the bin.
fn stored_games(memory: &Memory) -> BTreeMap<String, String> {
    memory.snapshot().into_iter().filter(|(key, _)| !key.starts_with("cairn.journal.")).collect()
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
    let key = library.create(record, &Notes::default(), None);
    (memory, library, key)
}

/// Imports all of `backup` as the page does, when the owner says that it is theirs.
fn import(library: &Library<Memory>, backup: impl AsRef<[u8]>) -> Result<Imported, Message> {
    let mut import = library.import(backup.as_ref())?;
    import.claim();
    while import.step(library) {}
    Ok(import.report())
}

/// The same game of one person, Ailsa, against Pip.
fn solo(count: usize) -> Record<GlenMore> {
    let mut record = game(count);
    record.set_player(Seat::ALL[0], Player::person(Name::new("Ailsa").unwrap()));
    record.set_player(Seat::ALL[1], Rung::LOWEST.player("", &[]));
    record
}

/// Opens the save at a table, where it becomes `record`.
fn play<G: Game>(library: &Library<Memory>, key: &Key, record: &Record<G>) {
    let (mut open, _, mut notes) = library.open(key).unwrap();
    notes.seen = None;
    assert_eq!(open.sync(library, record, &notes), None);
}

fn only(seats: &[Seat]) -> Holding {
    Holding::Only(seats.iter().copied().collect())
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
