//! What version 1.0 stored. The samples are its whole storage and its backup after two wins on one
//! deal, two games left at their last move, a review, two variations, a puzzle and a deleted daily deal.

use std::collections::BTreeMap;

use cairn_core::Record;
use cairn_games::{GameId, GlenMore};
use cairn_library::{Device, Imported, Key, Library, StoreError};
use cairn_sitting::Unrated;

use crate::{Memory, file, import, summary};

const GAME: GameId = GameId::GlenMore;

fn released_storage() -> Memory {
    let memory = Memory::default();
    memory.values.replace(serde_json::from_str(&file("formats/storage-1.json")).unwrap());
    memory
}

fn has_the_career(library: &Library<Memory>) {
    let journal = library.journal();
    let unrated: Vec<_> = journal.results(GAME).iter().map(|(_, result)| result.unrated).collect();
    assert_eq!(unrated, [None, Some(Unrated::KnownDeal)]);
    let stats = journal.statistics(GAME);
    assert_eq!(
        (stats.total.won, stats.total.mean_points(), stats.accuracies),
        (2, Some(46), vec![41])
    );
    let progress = journal.puzzle_progress(GAME, [("802d295e", None)]);
    assert_eq!(progress.result("802d295e"), Some(false));

    let variations = |id| library.variations::<GlenMore>(&library.record(&Key::of_id(id)).unwrap());
    assert_eq!(variations(1)[0].moves()[10].to_string(), "take quarry-0a 0,-1");
    assert_eq!(variations(2), []);
    let [of_link] = journal.variations(0)[..] else { panic!("one was made on a linked position") };
    assert!(of_link.course == 533_698_475 && of_link.text.as_ref().unwrap().starts_with("74 "));
    let rematch = [3, 4].map(|id| summary(library, &Key::of_id(id)).unrated);
    assert_eq!(rematch, [Some(Unrated::KnownDeal), None]);
}

#[test]
fn its_storage_migrates_once() {
    let memory = released_storage();
    has_the_career(&memory.tab());
    assert!(memory.tab().journal().has_begun_daily(GameId::Moai, "2026-12-31"));
    let once = memory.snapshot();
    assert!(once.keys().all(|key| !key.starts_with("cairn.kept.")));
    has_the_career(&memory.tab());
    assert_eq!(memory.snapshot(), once);
}

#[test]
fn a_migration_that_fails_at_any_write_loses_nothing() {
    for writes in 0..4 {
        let memory = released_storage();
        memory.writes_left.set(Some(writes));
        let first = memory.tab();
        has_the_career(&first);
        assert!(writes > 0 || first.refusal() == Some(StoreError::Blocked));
        memory.writes_left.set(None);
        has_the_career(&memory.tab());
    }
}

#[test]
fn its_backup_gives_the_same_journal_and_adds_nothing_to_the_device_that_made_it() {
    let (backup, library) = (file("formats/backup-1-career.json"), Memory::default().tab());
    let brought =
        Imported { added: 4, results: 2, puzzles: 1, variations: 2, ..Imported::default() };
    assert_eq!(import(&library, &backup), Ok(brought));
    has_the_career(&library);
    let nothing = Imported { already_here: 4, ..Imported::default() };
    assert_eq!(import(&library, &backup).as_ref(), Ok(&nothing));
    assert_eq!(import(&released_storage().tab(), &backup), Ok(nothing));
}

#[test]
fn its_single_values_are_read() {
    let (memory, game) = (Memory::default(), file("formats/record-1-glen-more.cairn"));
    let game: Record<GlenMore> = game.parse().unwrap();
    let values = BTreeMap::from([
        ("game.0000000000000001.lines", format!("1 {}", file("formats/lines-1.txt"))),
        ("puzzle.moai.a", file("formats/puzzle-1.txt").trim().to_owned()),
    ]);
    values
        .iter()
        .for_each(|(name, value)| memory.set(&format!("cairn.kept.1.{name}"), value).unwrap());
    let library = memory.tab();
    assert_eq!(library.variations(&game)[0].moves()[53].to_string(), "take loch-lochy 0,-1");
    let progress = library.journal().puzzle_progress(GameId::Moai, [("a", None)]);
    assert_eq!(progress.result("a"), Some(true));
    // Its values have names that no release gave a meaning.
    assert!(import(&library, file("formats/backup-1-kept.json")).is_ok());
}
