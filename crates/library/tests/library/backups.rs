use cairn_core::{Record, Seat};
use cairn_games::{GlenMore, Moai};
use cairn_library::{Device, Entry, Imported, Key, MAX_BACKUP_BYTES, is_backup};
use cairn_sitting::Notes;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::{
    Memory, file, game, import, library_with, only, other_game, saved_games, stored_games, summary,
};

fn imported(added: usize, extended: usize, already_here: usize) -> Imported {
    Imported { added, updated: extended, already_here, ..Imported::default() }
}

#[test]
fn a_backup_restores_every_save_and_is_harmless_when_repeated() {
    let (memory, library, _) = library_with(&game(40));
    library.create(&other_game(5), &Notes::default(), None);
    memory.set("cairn.save.1.0000000000000001", "noise").unwrap();
    memory.set("cairn.save.3.0000000000000abc", "later").unwrap();
    let backup = library.backup();

    let other = Memory::default();
    assert_eq!(
        import(&other.tab(), backup.as_bytes()),
        Ok(Imported { damaged: 1, ..imported(3, 0, 0) })
    );
    let resaved = format!("\u{feff}{}", backup.replace('\n', "\r\n"));
    let resaved: Vec<u8> = resaved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(is_backup(&resaved) && !is_backup(game(4).to_string().as_bytes()));
    assert_eq!(import(&other.tab(), &resaved), Ok(imported(0, 0, 4)));
    assert_eq!(stored_games(&other), stored_games(&memory));
}

#[test]
fn an_import_loses_no_saved_move_or_title() {
    for (theirs, outcome, games) in [
        (game(20), imported(0, 0, 1), vec![game(30)]),
        (game(40), imported(0, 1, 0), vec![game(40)]),
        (other_game(5), imported(1, 0, 0), vec![game(30), other_game(5)]),
    ] {
        let backup = library_with(&theirs).1.backup();
        let (_, library, key) = library_with(&game(30));
        library.rename(&key, "Mine");
        assert_eq!(import(&library, backup.as_bytes()), Ok(outcome));
        assert_eq!(import(&library, backup.as_bytes()), Ok(imported(0, 0, 1)));
        assert_eq!((saved_games(&library), summary(&library, &key).title), (games, "Mine".into()));
    }
}

#[test]
fn a_refused_backup_names_the_cause_and_changes_nothing() {
    let backup = library_with(&game(30)).1.backup();
    for (text, cause) in [
        (backup[..100].to_owned(), "cut short or damaged, at line 4"),
        (r#"{"cairn-backup": 3, "saves": 7}"#.to_owned(), "needs updating"),
        (backup.replace("\"saves\": {", r#""saves": {"todos": "","#), "not a saved game"),
        (file("games/faults/backup-curly-quotes.json"), "curly quotation marks, at line 2"),
        (format!("{{\\rtf1\\ansi\n\\{backup}}}"), "not as plain text"),
        (format!("<html><p>{}", backup.replace('"', "&quot;")), "not as plain text"),
        (backup.clone() + &" ".repeat(MAX_BACKUP_BYTES), "at most 20 MB"),
    ] {
        let memory = Memory::default();
        let refusal = cairn_text::english(&import(&memory.tab(), text.as_bytes()).unwrap_err());
        assert!(refusal.contains(cause) && stored_games(&memory).is_empty(), "{refusal}");
        assert!(is_backup(text.as_bytes()));
    }
}

#[test]
fn a_backup_is_read_in_any_order_and_out_of_a_message() {
    let reordered = file("games/faults/backup-keys-reordered.json");
    let quoted = format!("Here:\n> ```json\n> {}```\nBye", reordered.replace("\n  ", "\n>\u{a0} "));
    for text in [&reordered, &quoted, &reordered.replace(" open", "\u{a0}open")] {
        let library = Memory::default().tab();
        assert!(is_backup(text.as_bytes()));
        assert_eq!(import(&library, text.as_bytes()), Ok(imported(1, 0, 0)));
        assert_eq!(summary(&library, &library.list()[0].key).title, "Soirée à Köln");
    }
    let latin: Vec<u8> = reordered.chars().map(|character| character as u8).collect();
    let refusal = cairn_text::english(&import(&Memory::default().tab(), &latin).unwrap_err());
    assert!(refusal.contains("UTF-8"), "{refusal}");
    assert!(!is_backup(format!("{}# {{cairn-backup}}", game(4)).as_bytes()));
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn released_saves_and_backups_open() {
    let memory = Memory::default();
    let library = memory.tab();
    let backup = file("formats/backup-1.json");
    assert_eq!(
        import(&library, backup.as_bytes()),
        Ok(Imported { results: 1, ..imported(2, 0, 0) })
    );
    let saves =
        |backup: &str| serde_json::from_str::<serde_json::Value>(backup).unwrap()["saves"].take();
    assert_eq!(saves(&library.backup()), saves(&backup));

    let glen_more: Record<GlenMore> = file("formats/record-1-glen-more.cairn").parse().unwrap();
    let key = Key::named("0000000000000001");
    assert_eq!(library.record(&key), Some(glen_more));
    let saved = summary(&library, &key);
    assert_eq!((saved.title.as_str(), saved.daily.as_deref()), ("Sunday", Some("2026-03-01")));

    let queued = Record::<Moai>::read_link(&file("formats/link-1-queued.txt")).unwrap();
    let notes = Notes {
        assisted: true,
        holding: only(&[Seat::FIRST]),
        exchanged: queued.moves().len(),
        ..Notes::default()
    };
    let sample = file("formats/save-1.txt");
    let (stored_key, value) = sample.trim_end().split_once('\n').unwrap();
    let memory = Memory::default();
    memory.set(stored_key, value).unwrap();
    let opened = memory.tab().open(&Key::from_stored(stored_key).unwrap()).unwrap();
    assert_eq!((&opened.1, &opened.2), (&queued, &notes));

    let written = Memory::default();
    written.tab().create(&queued, &notes, None);
    assert_eq!(stored_games(&written), stored_games(&memory));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_backup_panics_or_harms_a_saved_game(
        edits in vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'z']), 1..4),
        noise in vec(any::<u8>(), 0..100),
    ) {
        let sound = file("formats/backup-1.json").into_bytes();
        let mut mutated = sound.clone();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut mutated) = byte);

        let memory = Memory::default();
        let library = memory.tab();
        import(&library, &sound).unwrap();
        let before = stored_games(&memory);
        for bytes in [mutated, noise] {
            let _ = (is_backup(&bytes), import(&library, &bytes));
        }
        for listed in library.list() {
            if let Some(Entry::Damaged(_)) = library.entry(&listed.key) {
                library.recover(&listed.key);
            }
        }
        library.journal().statistics(cairn_games::GameId::GlenMore);
        let after = stored_games(&memory);
        prop_assert!(before.iter().all(|(key, value)| after.get(key) == Some(value)));
    }
}
