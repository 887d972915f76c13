//! Resignations that arrive by link, or cross a move on their way.

use cairn_core::{Game, Record, Seat};
use cairn_games::{Form, GlenMore};
use cairn_library::{Arrival, Key, Library, Waiting};
use cairn_sitting::Notes;

use crate::{Memory, example, game, library_with, only, saved_games, summary};

const ME: Seat = Seat::ALL[0];
const FRIEND: Seat = Seat::ALL[1];

fn resigned(mut record: Record<GlenMore>, seat: Seat) -> Record<GlenMore> {
    record.resign(seat).unwrap();
    record
}

fn all_sent(record: &Record<GlenMore>) -> (Library<Memory>, Key) {
    let (library, exchanged) = (Memory::default().tab(), record.moves().len());
    let notes = Notes { holding: only(&[ME]), exchanged, ..Notes::default() };
    let key = library.create(record, &notes, None);
    (library, key)
}

#[test]
fn a_friends_resignation_ends_my_game_whatever_i_have_played_since() {
    for mine in [35, 40, 45] {
        let (library, key) = all_sent(&game(mine));
        let link = resigned(game(40), FRIEND);
        assert_eq!(
            library.receive(link.clone().into(), Form::Link),
            (key.clone(), Arrival::Extends)
        );
        assert!(library.receive(link.into(), Form::Link).1 <= Arrival::Older);
        assert_eq!(library.receive(game(40).into(), Form::Link).1, Arrival::Older);
        assert_eq!(saved_games(&library), [resigned(game(mine.max(40)), FRIEND)]);
        assert_eq!(
            library.journal().results_with_id(0xabc).next().unwrap().own().unwrap().place,
            1
        );
    }
}

#[test]
fn my_resignation_outlasts_a_friends_later_moves_and_is_sent_again() {
    let (library, key) = all_sent(&resigned(game(40), ME));
    library.receive(game(45).into(), Form::Link);
    assert_eq!(saved_games(&library), [resigned(game(45), ME)]);
    assert_eq!(summary(&library, &key).waiting(), Some(Waiting::ToBeSent));
}

#[test]
fn a_game_that_goes_on_without_me_waits_for_nothing() {
    let record = resigned(example("3-3-players").truncated(40), ME);
    assert!(record.position().winners().is_empty());
    let (library, key) = all_sent(&record);
    assert_eq!(summary(&library, &key).waiting(), None);
    assert_eq!(library.games_to_continue(|_| true), []);
}

#[test]
fn with_everyone_here_a_line_that_went_on_is_kept_beside_the_conceded_one() {
    let (_, library, _) = library_with(&game(45));
    assert_eq!(library.receive(resigned(game(40), ME).into(), Form::Record).1, Arrival::Diverged);
    assert_eq!(saved_games(&library), [game(45), resigned(game(40), ME)]);
}
