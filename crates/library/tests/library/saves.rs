use cairn_core::{Game, Seat};
use cairn_games::{GameId, GlenMore, Moai};
use cairn_library::{Device, Entry, Key, State, StoreError};
use cairn_sitting::{Holding, Notes, Unrated};

use crate::{Memory, example, game, library_with, only, saved_games, stored_games, summary};

#[test]
fn a_save_keeps_the_record_and_the_notes() {
    let memory = Memory::default();
    let notes = Notes { assisted: true, holding: only(&[Seat::ALL[1]]), ..Notes::default() };
    let key = memory.tab().create(&game(40), &notes, Some("2026-03-01".to_owned()));
    memory.tab().rename(&key, "  {\"Sunday\"}\n ");

    let library = memory.tab();
    let (_, record, saved_notes) = library.open::<GlenMore>(&key).unwrap();
    assert_eq!(
        (record, saved_notes),
        (game(40), Notes { unrated: Some(Unrated::Daily), alike: true, ..notes })
    );
    let listed = summary(&library, &key);
    assert_eq!((listed.game, listed.title.as_str()), (GameId::GlenMore, "{\"Sunday\"}"));
    assert_eq!(library.daily_games("2026-03-01"), [listed]);
    assert_eq!(library.daily_games("2026-03-02"), []);
}

#[test]
fn the_list_has_the_latest_first_and_tells_the_result() {
    let (_, library, unfinished) = library_with(&game(40));
    let record = game(usize::MAX);
    let finished = library.create(&record, &Notes::default(), None);
    let list: Vec<_> = library.list().into_iter().map(|save| (save.key, save.is_over)).collect();
    assert_eq!(list, [(finished.clone(), true), (unfinished, false)]);

    let end = record.position();
    let points = end.players().seats().map(|seat| end.points(seat)).collect();
    assert_eq!(
        summary(&library, &finished).state,
        State::Over { points, winners: end.winners(), places: vec![1, 2] }
    );
}

#[test]
fn a_tie_that_is_broken_gives_two_places() {
    let record = example::<GlenMore>("tie-on-points");
    let (_, library, key) = library_with(&record);
    let state = summary(&library, &key).state;
    let results: Vec<_> = Seat::ALL.into_iter().filter_map(|seat| state.result_of(seat)).collect();
    assert_eq!(results.iter().map(|&(_, place)| place).collect::<Vec<_>>(), record.places());
    assert!(results.iter().any(|&(points, place)| place == 2 && results.contains(&(points, 1))));
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn a_resignation_moves_the_save_to_version_2_under_the_same_address() {
    let (memory, library, key) = library_with(&game(100));
    let mut resigned = game(100);
    resigned.resign(Seat::FIRST).unwrap();
    crate::play(&library, &key, &resigned);
    let stored: String =
        stored_games(&memory).iter().map(|(key, value)| format!("{key}\n{value}\n")).collect();
    let sample = crate::file("formats/save-2.txt");
    let (stored_key, value) = sample.trim_end().split_once('\n').unwrap();
    assert_eq!((stored_key, stored), ("cairn.save.2.0000000000000abc", sample.clone()));

    let later = Memory::default();
    later.set(stored_key, value).unwrap();
    let (library, other) = (later.tab(), Memory::default().tab());
    library.restore(&library.delete(&key).unwrap());
    crate::import(&other, library.backup()).unwrap();
    assert_eq!(other.record(&key), Some(resigned));
    assert_eq!(summary(&other, &key).state.result_of(Seat::FIRST).unwrap().1, 2);
}

#[test]
fn looking_at_a_game_does_not_touch_its_save() {
    let (memory, library, key) = library_with(&game(40));
    let before = stored_games(&memory);
    let (mut open, record, notes) = library.open::<GlenMore>(&key).unwrap();
    assert_eq!(open.sync(&library, &record, &notes), None);
    assert_eq!(stored_games(&memory), before);
}

#[test]
fn a_thousand_finished_five_player_games_fit_in_two_megabytes() {
    for (memory, _, _) in [
        library_with(&example::<GlenMore>("8-5-players")),
        library_with(&example::<Moai>("5-5-players")),
    ] {
        let (key, value) = stored_games(&memory).pop_first().unwrap();
        let bytes = 2 * (key + &value).encode_utf16().count();
        assert!(1000 * bytes <= 2_000_000, "{bytes} bytes a game");
    }
}

#[test]
fn neither_a_move_nor_the_list_reads_the_other_saves() {
    let (memory, library, key) = library_with(&game(40));
    (0..20).for_each(|_| drop(library.create(&game(9), &Notes::default(), None)));
    let (mut open, _, notes) = library.open::<GlenMore>(&key).unwrap();
    memory.reads.set(0);
    memory.scans.set(0);
    open.sync(&library, &game(41), &notes);
    assert_eq!((memory.reads.get(), memory.scans.get()), (1, 0));
    assert_eq!((library.list().len(), memory.reads.get()), (21, 1));
}

#[test]
fn a_deleted_game_can_be_brought_back() {
    let (memory, library, key) = library_with(&game(40));
    let before = stored_games(&memory);
    let deleted = library.delete(&key).unwrap();
    assert_eq!(library.list(), []);
    library.restore(&deleted);
    assert_eq!(stored_games(&memory), before);
}

#[test]
fn a_cut_save_is_kept_and_opens_up_to_its_last_good_run_of_moves() {
    let length = stored_games(&library_with(&game(100)).0).pop_first().unwrap().1.len();
    let mut recovered = Vec::new();
    for kept in 0..length {
        let (memory, library, key) = library_with(&game(100));
        crate::edit(&memory, &key, |value| value.truncate(kept));
        let damaged = library.raw(&key);
        let Some(Entry::Damaged(remains)) = library.entry(&key) else { panic!("at {kept}") };
        assert!(library.open::<GlenMore>(&key).is_none());

        let copy = library.recover(&key);
        assert_eq!((copy.is_some(), &copy), (remains.is_some(), &library.recover(&key)));
        assert_eq!(library.raw(&key), damaged);
        for record in saved_games(&library) {
            assert_eq!(record, game(record.moves().len()));
            recovered.push(record.moves().len());
        }
    }
    recovered.dedup();
    assert_eq!(recovered, [0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 100]);
}

#[test]
fn damage_before_the_record_costs_no_move_and_shows_no_secret() {
    let record = example::<Moai>("1-2-players").truncated(90);
    for (sound, damaged, holding) in [
        ("open", "0pen", Holding::Everyone),
        ("\"progress\"", "progress", Holding::Unchosen),
        ("\n", " ", Holding::Unchosen),
    ] {
        let (memory, library, key) = library_with(&record);
        crate::edit(&memory, &key, |value| *value = value.replace(sound, damaged));
        let copy = library.recover(&key).unwrap();
        assert_eq!(library.record(&copy).as_ref(), Some(&record));
        assert_eq!(summary(&library, &copy).holding, holding);
    }
}

#[test]
fn later_saves_and_the_keys_of_others_are_left_alone() {
    let (memory, library, _) = library_with(&game(40));
    for key in ["cairn.save.3.0000000000000abc", "cairn.settings.1", "cairn.save.x.1", "todos"] {
        memory.set(key, "{}").unwrap();
    }
    let before = stored_games(&memory);
    let later = Key::from_stored("cairn.save.3.0000000000000abc").unwrap();
    assert_eq!((library.list().len(), library.entry(&later)), (2, Some(Entry::Later)));
    library.rename(&later, "Mine");
    assert_eq!(library.recover(&later), None);
    assert_eq!(stored_games(&memory), before);
    assert!(!library.backup().contains("todos"));
}

#[test]
fn with_storage_full_the_game_goes_on_and_is_stored_once_there_is_room() {
    let (memory, library, old) = library_with(&game(40));
    let before = stored_games(&memory);
    memory.refusal.set(Some(StoreError::Full));
    let key = library.create(&game(9), &Notes::default(), None);
    let (mut open, _, notes) = library.open::<GlenMore>(&key).unwrap();
    assert_eq!(open.sync(&library, &game(10), &notes), None);
    assert_eq!(library.unsaved(), [(key.clone(), StoreError::Full)]);
    assert_eq!(saved_games(&library), [game(40), game(10)]);
    assert_eq!(stored_games(&memory), before, "nothing is evicted");

    memory.refusal.set(None);
    library.delete(&old);
    assert_eq!((library.unsaved(), saved_games(&memory.tab())), (vec![], vec![game(10)]));
}

#[test]
fn rivals_that_answer_alike_and_a_prepared_start_outlast_a_table_and_a_backup() {
    let unrated = Some(Unrated::Challenge);
    let notes = Notes { alike: true, prepared: 20, unrated, ..Notes::default() };
    let (written, record) = (Memory::default(), crate::solo(30));
    let library = written.tab();
    let key = library.create(&record, &notes, None);
    let notes_in =
        |library: &cairn_library::Library<Memory>| library.open::<GlenMore>(&key).unwrap().2;

    let sample = crate::file("formats/save-1-alike.txt");
    let (stored_key, value) = sample.trim_end().split_once('\n').unwrap();
    assert_eq!(stored_games(&written), [(stored_key.into(), value.into())].into());

    library.open(&key).unwrap().0.sync(&library, &crate::solo(40), &Notes::default());
    assert_eq!(notes_in(&library), notes);
    let elsewhere = Memory::default().tab();
    crate::import(&elsewhere, library.backup()).unwrap();
    assert_eq!(notes_in(&elsewhere), notes);
}

#[test]
fn the_rivals_of_a_daily_deal_answer_alike() {
    let library = Memory::default().tab();
    let key = library.create(&crate::solo(0), &Notes::default(), Some("2026-03-01".into()));
    assert!(library.open::<GlenMore>(&key).unwrap().2.alike);
}
