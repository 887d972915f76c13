use cairn_library::{Device, Key};
use cairn_sitting::Notes;

use crate::{Memory, file, game, library_with, other_game, saved_games, stored_games, summary};

#[test]
fn a_deletion_is_undone_on_a_later_visit() {
    let (memory, library, key) = library_with(&game(40));
    let before = stored_games(&memory);
    library.delete(&key);
    assert!(library.list().is_empty() && !library.backup().contains("cairn.save."));

    let later = memory.tab();
    let [deleted] = &later.bin()[..] else { panic!("one game was deleted") };
    assert_eq!(later.deleted_entry(deleted).unwrap().summary().unwrap().key, key);
    later.restore(deleted);
    assert_eq!(stored_games(&memory), before);
}

#[test]
fn the_bin_keeps_thirty_games_for_thirty_days_or_until_it_is_emptied() {
    let memory = Memory::default();
    let library = memory.tab();
    let discard = || library.delete(&library.create(&game(4), &Notes::default(), None)).unwrap();
    let mut all: Vec<_> = (0..31).map(|_| discard()).collect();
    all.reverse();
    assert_eq!(library.bin(), all[..30]);
    memory.clock.set(memory.clock.get() + 30 * 24 * 3_600_000);
    assert_eq!((library.bin(), stored_games(&memory).len()), (vec![], 0));
    discard();
    library.empty_bin();
    assert!(stored_games(&memory).is_empty());
}

#[test]
fn the_bin_gives_way_to_a_game_in_play() {
    let (memory, library, old) = library_with(&game(40));
    memory.room.set(Some(memory.used() + 40));
    let deleted = library.delete(&old).unwrap();
    library.create(&other_game(5), &Notes::default(), None);
    assert_eq!((library.unsaved(), saved_games(&memory.tab())), (vec![], vec![other_game(5)]));
    library.restore(&deleted);
    assert_eq!(saved_games(&library), [other_game(5), game(40)], "until the page is closed");
}

#[test]
fn a_daily_deal_that_is_deleted_and_begun_again_is_assisted() {
    let memory = Memory::default();
    let begin = |date: &str| memory.tab().create(&game(0), &Notes::default(), Some(date.into()));
    let is_assisted = |key: &Key| summary(&memory.tab(), key).assisted;
    let (yesterday, first) = (begin("2026-03-01"), begin("2026-03-02"));
    assert!(!is_assisted(&first));
    for key in [first, yesterday] {
        memory.tab().delete(&key);
    }
    memory.tab().empty_bin();
    assert!(is_assisted(&begin("2026-03-02")) && !is_assisted(&begin("2026-03-03")));
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn a_released_bin_opens() {
    let sample: Vec<(String, String)> =
        serde_json::from_str(&file("formats/deleted-1.json")).unwrap();
    let memory = Memory::default();
    sample.iter().for_each(|(key, value)| memory.set(key, value).unwrap());
    let library = memory.tab();
    let again = library.create(&game(0), &Notes::default(), Some("2026-03-01".into()));
    assert!(summary(&library, &again).assisted);
    library.restore(&library.bin()[0]);
    assert_eq!(summary(&library, &Key::of_id(1)).title, "Sunday");
}
