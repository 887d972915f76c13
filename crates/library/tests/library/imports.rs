//! Whole libraries through a backup.

use cairn_library::{Device, Imported, Key, StoreError};
use cairn_sitting::Notes;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Memory, game, import, library_with, other_game, saved_games, stored_games, summary};

/// A backup of `count` copies of one save, under the keys that `name` gives.
fn copies(count: usize, name: fn(usize) -> String) -> String {
    let value = stored_games(&library_with(&game(9)).0).pop_first().unwrap().1;
    let memory = Memory::default();
    (0..count).for_each(|at| memory.set(&format!("cairn.save.1.{}", name(at)), &value).unwrap());
    memory.tab().backup()
}

#[test]
fn a_later_backup_brings_later_titles_and_an_earlier_one_takes_none_back() {
    let (_, phone, key) = library_with(&game(30));
    let backups = ["First", "Second", ""].map(|title| {
        phone.rename(&key, title);
        phone.backup()
    });
    let tablet = Memory::default().tab();
    for (backup, title, extended) in
        [(0, "First", 0), (1, "Second", 1), (0, "Second", 0), (2, "", 1), (1, "", 0)]
    {
        assert_eq!(import(&tablet, backups[backup].as_bytes()).unwrap().updated, extended);
        assert_eq!(summary(&tablet, &key).title, title);
    }
}

#[test]
fn variants_that_were_played_on_each_find_their_own_save() {
    let (_, phone, first) = library_with(&game(10));
    let second = phone.create(&game(20), &Notes::default(), None);
    let tablet = Memory::default().tab();
    import(&tablet, phone.backup().as_bytes()).unwrap();
    for (key, count) in [(&first, 30), (&second, 25)] {
        phone.open(key).unwrap().0.sync(&phone, &game(count), &Notes::default());
    }
    let imported = import(&tablet, phone.backup().as_bytes());
    assert_eq!(imported, Ok(Imported { updated: 2, ..Imported::default() }));
    assert_eq!(saved_games(&tablet), [game(30), game(25)]);
}

#[test]
fn the_store_is_read_a_few_times_a_save_however_many_there_are() {
    let names: [fn(usize) -> String; 2] = [|at| format!("{at:016x}"), |at| format!("1-{at}")];
    for name in names {
        let (memory, backup) = (Memory::default(), copies(2000, name));
        assert_eq!(import(&memory.tab(), &backup).unwrap().added, 2000);
        assert_eq!(import(&memory.tab(), &backup).unwrap().already_here, 2000);
        assert!(memory.reads.get() <= 4 * 2000 && memory.scans.get() < 30);
    }
}

#[test]
fn the_report_counts_what_was_stored_and_what_came_damaged() {
    let (source, library, unfinished) = library_with(&game(9));
    source.set("cairn.save.1.1", "noise").unwrap();
    let mut finished = game(usize::MAX);
    finished.set_id(2);
    library.create(&finished, &Notes::default(), None);
    let backup = library.backup();
    let import_into = |memory: &Memory| {
        let library = memory.tab();
        let report = import(&library, &backup).unwrap();
        let listed: Vec<Key> = library.list().into_iter().map(|listed| listed.key).collect();
        ([report.added, report.damaged, report.without_room, report.blocked], listed)
    };
    assert_eq!(import_into(&Memory::default()).0, [2, 1, 0, 0]);

    let nearly_full = Memory::default();
    let room_for_one = Memory::default();
    import(&room_for_one.tab(), &backup).unwrap();
    room_for_one
        .values
        .borrow_mut()
        .retain(|key, _| !key.ends_with("2") && !key.ends_with(".1") || key.contains("journal"));
    nearly_full.room.set(Some(room_for_one.used()));
    assert_eq!(import_into(&nearly_full), ([1, 0, 2, 0], vec![unfinished]));

    let blocked = Memory::default();
    blocked.refusal.set(Some(StoreError::Blocked));
    let (counts, listed) = import_into(&blocked);
    assert_eq!((counts, listed.len()), ([0, 0, 0, 3], 3));
}

#[test]
fn progress_rises_to_a_hundred() {
    let library = Memory::default().tab();
    let mut import = library.import(copies(4, |at| at.to_string()).as_bytes()).unwrap();
    let percents: Vec<_> =
        std::iter::from_fn(|| import.step(&library).then(|| import.percent())).collect();
    assert_eq!(percents, [25, 50, 75, 100]);
}

/// A save's id, whether it leaves the example's moves, its length, title, and what befell it.
type Drawn = (u64, bool, usize, &'static str, u8);

/// Few ids and lengths, so that variants, prefixes and twins abound.
fn any_library() -> impl Strategy<Value = Vec<Drawn>> {
    let lengths = prop::sample::select(vec![5, 6, 9, 20]);
    let titles = prop::sample::select(vec!["", "Sunday", "Köln"]);
    vec((0..2u64, any::<bool>(), lengths, titles, 0..10u8), 0..8)
}

fn build(saves: &[Drawn]) -> Memory {
    let memory = Memory::default();
    let library = memory.tab();
    let (usual, other) = (game(20), other_game(5));
    let mut deleted = Vec::new();
    for &(id, diverges, length, title, fate) in saves {
        let mut record = if diverges { other.clone() } else { usual.truncated(length) };
        record.set_id(id);
        let key = library.create(&record, &Notes { assisted: fate == 2, ..Notes::default() }, None);
        library.rename(&key, title);
        match fate {
            0 => crate::edit(&memory, &key, |value| value.truncate(60)),
            1 => deleted.push(key),
            _ => {}
        }
    }
    deleted.iter().for_each(|key| drop(library.delete(key)));
    library.empty_bin();
    memory
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_backup_gives_an_empty_device_exactly_the_library(saves in any_library()) {
        let (source, empty) = (build(&saves), Memory::default());
        let imported = import(&empty.tab(), source.tab().backup().as_bytes()).unwrap();
        prop_assert_eq!((imported.added + imported.damaged, stored_games(&empty)), (stored_games(&source).len(), stored_games(&source)));
    }

    #[test]
    fn merging_loses_no_move_and_changes_nothing_the_second_time(theirs in any_library(), ours in any_library()) {
        let (source, memory) = (build(&theirs).tab(), build(&ours));
        let library = memory.tab();
        let wanted = [saved_games(&source), saved_games(&library)].concat();
        import(&library, source.backup().as_bytes()).unwrap();
        let (games, once) = (saved_games(&library), stored_games(&memory));
        for wanted in wanted {
            let mut same_game = games.iter().filter(|game| game.header() == wanted.header());
            prop_assert!(same_game.any(|game| game.moves().starts_with(wanted.moves())));
        }
        import(&library, source.backup().as_bytes()).unwrap();
        prop_assert_eq!(stored_games(&memory), once);
    }
}
