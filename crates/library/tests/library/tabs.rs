//! Two tabs on one game.

use cairn_core::Record;
use cairn_games::GlenMore;
use cairn_library::{Key, Library, OpenGame, OtherTab, StoreError};
use cairn_sitting::Notes;

use crate::{Memory, game, library_with, other_game, saved_games, summary};

struct Tab {
    library: Library<Memory>,
    open: OpenGame<GlenMore>,
    record: Record<GlenMore>,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Stayed,
    Followed,
    Branched,
}

impl Tab {
    fn show(&mut self, record: Record<GlenMore>) -> Outcome {
        self.record = record;
        self.look()
    }

    fn look(&mut self) -> Outcome {
        match self.open.sync(&self.library, &self.record, &Notes::default()) {
            None => Outcome::Stayed,
            Some(OtherTab::Conflict) => Outcome::Branched,
            Some(OtherTab::Moved(record, _)) => {
                self.record = *record;
                Outcome::Followed
            }
        }
    }
}

/// Both after four moves.
fn two_tabs() -> (Memory, Key, [Tab; 2]) {
    let (memory, _, key) = library_with(&game(4));
    let tabs = [memory.tab(), memory.tab()].map(|library| {
        let (open, record, _) = library.open(&key).unwrap();
        Tab { library, open, record }
    });
    (memory, key, tabs)
}

#[test]
fn the_idle_tab_follows_moves_and_undos_and_writes_nothing() {
    let (memory, _, [mut one, mut other]) = two_tabs();
    for record in [game(5), game(30), game(4), other_game(5), game(5)] {
        assert_eq!(one.show(record.clone()), Outcome::Stayed);
        let written = memory.snapshot();
        assert_eq!((other.look(), other.look()), (Outcome::Followed, Outcome::Stayed));
        assert_eq!((&other.record, memory.snapshot()), (&record, written));
        std::mem::swap(&mut one, &mut other);
    }
}

#[test]
fn a_conflict_keeps_both() {
    let (memory, _, [mut one, mut other]) = two_tabs();
    one.show(game(5));
    assert_eq!(other.show(other_game(5)), Outcome::Branched);
    assert_eq!((one.show(game(6)), other.look()), (Outcome::Stayed, Outcome::Stayed));
    assert_eq!(saved_games(&memory.tab()), [game(6), other_game(5)]);
}

#[test]
fn a_move_that_lost_a_race_for_the_key_is_kept() {
    let (memory, _, [mut one, mut other]) = two_tabs();
    let before = memory.snapshot();
    one.show(game(5));
    // Each tab of a browser reads its own copy of the store, which lags behind.
    memory.values.replace(before);
    assert_eq!(other.show(other_game(5)), Outcome::Stayed);
    assert_eq!(one.look(), Outcome::Branched);
    assert_eq!(saved_games(&memory.tab()), [other_game(5), game(5)]);
}

#[test]
fn the_same_moves_in_both_tabs_are_no_conflict() {
    let (memory, _, [mut one, mut other]) = two_tabs();
    one.show(game(6));
    assert_eq!(other.show(game(5)), Outcome::Followed);
    one.show(game(7));
    assert_eq!(other.show(game(8)), Outcome::Stayed);
    assert_eq!(one.show(game(8)), Outcome::Stayed);
    assert_eq!(saved_games(&memory.tab()), [game(8)]);
}

#[test]
fn a_title_given_elsewhere_outlasts_moves_and_undos() {
    let (_, key, [mut one, other]) = two_tabs();
    for (title, count) in [("First", 9), ("Second", 6)] {
        other.library.rename(&key, title);
        assert_eq!(one.show(game(count)), Outcome::Stayed);
        assert_eq!(summary(&other.library, &key).title, title);
        assert_eq!(saved_games(&other.library), [game(count)]);
    }
}

#[test]
fn a_game_deleted_elsewhere_comes_back_only_with_a_move() {
    let (_, key, [mut one, other]) = two_tabs();
    let deleted = other.library.delete(&key).unwrap();
    one.look();
    assert_eq!(saved_games(&other.library), []);
    one.show(game(5));
    other.library.restore(&deleted);
    assert_eq!(saved_games(&other.library), [game(5)]);
}

#[test]
fn a_save_damaged_under_an_open_table_is_not_overwritten() {
    let (memory, key, [mut one, _]) = two_tabs();
    crate::edit(&memory, &key, |value| *value = "noise".to_owned());
    one.show(game(5));
    assert_eq!(one.library.raw(&key).unwrap(), "noise");
    assert_eq!(saved_games(&one.library), [game(5)]);
}

#[test]
fn moves_that_found_no_room_do_not_overwrite_those_that_did() {
    let (memory, _, [mut one, mut other]) = two_tabs();
    memory.refusal.set(Some(StoreError::Full));
    one.show(game(5));
    memory.refusal.set(None);
    other.show(other_game(5));
    assert_eq!(one.look(), Outcome::Branched);
    assert_eq!(saved_games(&memory.tab()), [other_game(5), game(5)]);
}
