use cairn_session::Notes;

use crate::{Memory, file, game, library_with};

#[test]
fn the_sample_is_read_and_written_again() {
    let (library, sample) = (Memory::default().tab(), file("formats/backup-1-kept.json"));
    library.import(sample.as_bytes()).unwrap();
    assert_eq!(library.kept("game.0000000000000abc.note").unwrap(), "two words");
    assert_eq!(library.kept_under("puzzles."), [("puzzles.moai.1".into(), "solved".into())]);
    assert_eq!(library.backup(), sample);
}

#[test]
fn of_two_values_with_one_name_the_later_stands() {
    let [here, there] = [(); 2].map(|()| Memory::default().tab());
    here.keep("one", "old");
    there.keep("two", "old");
    there.keep("one", "new");
    here.keep("two", "new");
    here.import(there.backup().as_bytes()).unwrap();
    assert_eq!(["one", "two"].map(|name| here.kept(name).unwrap()), ["new", "new"]);
}

#[test]
fn what_belongs_to_a_game_goes_when_the_game_leaves_the_bin() {
    let (_, library, key) = library_with(&game(20));
    library.keep(&key.kept_name("note"), "a");
    library.keep("other", "b");
    library.discard(&key);
    assert_eq!(library.kept_under("").len(), 2);
    library.empty_bin();
    assert_eq!(library.kept_under(""), [("other".into(), "b".into())]);
}

#[test]
fn the_cache_is_small_is_in_no_backup_and_gives_way_before_the_bin() {
    let (memory, library, key) = library_with(&game(20));
    library.discard(&key);
    (0..21).for_each(|number| library.cache(&number.to_string(), "review"));
    assert_eq!((library.cached("0"), library.cached("1")), (None, Some("review".into())));
    assert!(!library.backup().contains("review"));

    memory.room.set(Some(memory.snapshot().len()));
    library.create(&game(30), Notes::default(), None);
    assert!(library.unsaved().is_empty() && library.cached("20").is_none());
    assert_eq!(memory.tab().bin().len(), 1);
}
