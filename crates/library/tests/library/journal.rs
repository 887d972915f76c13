//! The journal in the store: tabs, backups, damage and size.

use cairn_core::{Bot, Random, Rung};
use cairn_games::GameId;
use cairn_journal::{Fact, GameRef, GameResult, SeatResult, Who};
use cairn_library::{Imported, Library, StoreError};
use cairn_sitting::Unrated;

use crate::{Memory, file, import, library_with, play, solo};

fn try_puzzle(library: &Library<Memory>, number: usize) {
    library.note([library.journal().try_at(GameId::Moai, &number.to_string(), true)]);
}

fn entries(library: &Library<Memory>) -> usize {
    library.journal().lines().count()
}

#[test]
fn tabs_that_see_each_others_writes_late_lose_nothing() {
    // Each tab of a browser works on its own copy of the store, and hears of changes afterwards.
    let memories = [0, 1].map(|luck| {
        let memory = Memory::default();
        memory.luck.set(luck);
        memory
    });
    let tabs = [memories[0].tab(), memories[1].tab()];
    for round in 0..60 {
        let before = memories[0].snapshot();
        tabs.iter().enumerate().for_each(|(tab, library)| try_puzzle(library, 2 * round + tab));
        let [one, other] = [memories[0].snapshot(), memories[1].snapshot()];
        let is_kept = |key: &String| {
            !before.contains_key(key) || (one.contains_key(key) && other.contains_key(key))
        };
        let both = one.iter().chain(&other).filter(|(key, _)| is_kept(key));
        for memory in &memories {
            memory
                .values
                .replace(both.clone().map(|(key, value)| (key.clone(), value.clone())).collect());
        }
    }
    assert_eq!(entries(&memories[0].tab()), 120);
    assert!(memories[0].snapshot().len() <= 20, "small pages are joined");
}

#[test]
fn a_result_without_room_is_told_of_and_is_written_from_its_save_later() {
    let (memory, library, key) = library_with(&solo(0));
    play(&library, &key, &solo(usize::MAX));
    let (journal, saves) = (library.journal(), crate::stored_games(&memory));
    memory.values.replace(saves);
    memory.room.set(Some(memory.used()));
    let (full, game) = (memory.tab(), crate::summary(&library, &key).game_ref().unwrap());
    assert_eq!((full.refusal(), full.is_result_stored(game)), (Some(StoreError::Full), false));
    assert!(library.is_result_stored(game));
    memory.room.set(None);
    let later = memory.tab();
    assert_eq!(
        (later.refusal(), later.journal().results_with_id(0xabc).next()),
        (None, journal.results_with_id(0xabc).next())
    );
}

#[test]
fn a_backup_carries_the_journal_says_what_came_and_is_known_afterwards() {
    let (_, phone, _) = library_with(&solo(usize::MAX));
    phone.note([Fact::Name("Ailsa".into())]);
    (0..2).for_each(|number| try_puzzle(&phone, number));
    let tablet = Memory::default();
    tablet.luck.set(1);
    let tablet = tablet.tab();
    tablet.suggest_name("Traveller");
    try_puzzle(&tablet, 7);

    let name = Some("Ailsa".to_owned());
    let brought = Imported { added: 1, results: 1, puzzles: 2, name, ..Imported::default() };
    assert_eq!(import(&tablet, phone.backup()), Ok(brought));
    assert!(phone.import(tablet.backup().as_bytes()).unwrap().is_own());
    let back = Imported { already_here: 1, puzzles: 1, ..Imported::default() };
    assert_eq!(import(&phone, tablet.backup()), Ok(back));
    assert_eq!(phone.journal(), tablet.journal());
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn the_released_backup_with_a_journal_opens() {
    let (library, sample) = (Memory::default().tab(), file("formats/backup-2.json"));
    let name = Some("Ailsa".to_owned());
    let brought =
        Imported { added: 1, results: 1, puzzles: 1, variations: 1, name, ..Imported::default() };
    assert_eq!(import(&library, &sample), Ok(brought));
    assert_eq!(library.backup(), sample);
}

#[test]
fn a_damaged_entry_costs_itself_is_reported_and_a_backup_mends_it() {
    let memory = Memory::default();
    (0..20).for_each(|number| try_puzzle(&memory.tab(), number));
    let backup = memory.tab().backup();
    let mut values = memory.snapshot();
    values.values_mut().max_by_key(|page| page.len()).unwrap().replace_range(12..13, "*");
    memory.values.replace(values);

    let library = memory.tab();
    (20..40).for_each(|number| try_puzzle(&library, number));
    assert_eq!((entries(&memory.tab()), memory.tab().damaged_entries()), (40, 1));
    assert_eq!(import(&library, &backup).unwrap().puzzles, 1);
    library.drop_damaged_entries();
    assert_eq!((entries(&memory.tab()), memory.tab().damaged_entries()), (41, 0));

    let line = library.journal().lines().nth(1).unwrap().text();
    let report =
        import(&Memory::default().tab(), library.backup().replace(&line, &line[1..])).unwrap();
    assert_eq!((report.puzzles, report.damaged_entries), (39, 1));
}

#[test]
fn ten_thousand_results_of_five_players_take_under_a_million_characters() {
    let (memory, random) = (Memory::default(), &mut Random::new(1));
    let library = memory.tab();
    let rival = Who::computer(Bot::Rung(Rung::EXPERT), GameId::Moai);
    let seats =
        [Who::Me, rival, rival, rival, rival].map(|who| SeatResult { who, points: 100, place: 1 });
    for _ in 0..1000 {
        let result = |_| GameResult {
            game: GameId::Moai,
            of: GameRef { id: random.next_u64(), deal: u32::MAX },
            course: u32::MAX,
            unrated: Some(Unrated::Hint),
            assisted: true,
            is_scored: true,
            daily: None,
            seats: seats.to_vec(),
        };
        library.note((0..10).map(result).map(Fact::Result));
    }
    memory.reads.set(0);
    assert_eq!(entries(&memory.tab()), 10_000);
    println!("{} characters, {} reads", memory.used(), memory.reads.get());
    assert!(memory.used() < 1_000_000 && memory.reads.get() < 100);
}

#[test]
fn a_set_of_numbers_comes_with_its_owners_backup_and_its_deletion_stands() {
    use cairn_journal::{Fact, KeptSet};
    let (phone, tablet) = (Memory::default().tab(), Memory::default().tab());
    let set = KeptSet { name: "Attic".into(), changes: "1".into(), form: vec![128, 1] };
    phone.note([Fact::Set(7, Some(set.clone()))]);
    assert_eq!(import(&tablet, phone.backup()).unwrap().sets, 1);
    assert_eq!(tablet.journal().sets().collect::<Vec<_>>(), [(7, &set)]);
    tablet.note([Fact::Set(7, None)]);
    assert_eq!(import(&tablet, phone.backup()).unwrap().sets, 0);
    assert_eq!(tablet.journal().sets().count(), 0);
}
