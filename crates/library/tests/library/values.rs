//! Values other than saves, and the cache.

use cairn_library::StoreError;
use cairn_sitting::Notes;

use crate::{Memory, game, import, library_with};

#[test]
fn a_refused_value_leaves_the_stored_one_and_waits_for_room() {
    let memory = Memory::default();
    let library = memory.tab();
    library.keep("a", "old").unwrap();
    memory.room.set(Some(memory.used()));
    assert_eq!(library.keep("a", "longer"), Err(StoreError::Full));
    assert_eq!((library.refusal(), library.is_stored("a")), (Some(StoreError::Full), false));
    assert_eq!([library.kept("a").unwrap(), memory.tab().kept("a").unwrap()], ["longer", "old"]);
    memory.room.set(None);
    library.retry();
    assert_eq!((library.refusal(), memory.tab().kept("a").unwrap()), (None, "longer".into()));
}

#[test]
fn the_cache_is_small_is_in_no_backup_and_gives_way_to_anything_before_the_bin() {
    let writes: [fn(&cairn_library::Library<Memory>); 3] = [
        |library| drop(library.create(&game(30), &Notes::default(), None)),
        |library| library.keep("a", "value").unwrap(),
        |library| library.suggest_name("Ailsa"),
    ];
    for write in writes {
        let (memory, library, key) = library_with(&game(20));
        library.delete(&key);
        (0..21).for_each(|number| library.cache(&number.to_string(), "review"));
        assert_eq!((library.cached("0"), library.cached("1")), (None, Some("review".into())));
        assert!(!library.backup().contains("review"));

        memory.room.set(Some(memory.used()));
        write(&library);
        assert_eq!(
            (library.unsaved(), library.refusal(), library.cached("20")),
            (vec![], None, None)
        );
        assert_eq!(memory.tab().bin().len(), 1);
    }
}

#[test]
fn only_the_owners_backup_gives_its_tables_back() {
    let library = Memory::default().tab();
    library.keep("cairn.table.1.ab", "secret").unwrap();
    library.keep("cairn.settings.1", "{}").unwrap();
    let (backup, other) = (library.backup(), Memory::default().tab());
    assert_eq!(other.import(backup.as_bytes()).unwrap().tables(), []);
    import(&other, &backup).unwrap();
    let tables = [("cairn.table.1.ab".to_owned(), "secret".to_owned())];
    assert_eq!(other.import(backup.as_bytes()).unwrap().tables(), tables);
}
