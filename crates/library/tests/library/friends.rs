//! Games whose people are at several devices, and whose results are whose.

use cairn_core::{Game, Name, Next, Player, PlayerKind, Record, Seat};
use cairn_games::{Form, GlenMore, Moai};
use cairn_library::{Device, Key, Library, Waiting, with_title};
use cairn_sitting::{Holding, Notes};

use crate::{Memory, example, file, game, library_with, only, play, summary};

const ME: Seat = Seat::ALL[0];
const FRIEND: Seat = Seat::ALL[1];

fn holding(seats: &[Seat]) -> Notes {
    Notes { holding: only(seats), ..Notes::default() }
}

/// The example game at the start of the first turn of `seat` after move `from`.
fn turn_of(seat: Seat, from: usize) -> Record<GlenMore> {
    (from..).map(game).find(|record| record.position().next() == Next::Seat(seat)).unwrap()
}

fn notes_of(library: &Library<Memory>, key: &Key) -> Notes {
    library.open::<GlenMore>(key).unwrap().2
}

fn named(mut record: Record<GlenMore>, names: [&str; 2]) -> Record<GlenMore> {
    for (seat, name) in Seat::ALL.into_iter().zip(names) {
        record.set_player(seat, Player { kind: PlayerKind::Human, name: Name::new(name).unwrap() });
    }
    record
}

/// Games played, games won, and the best score.
fn results(library: &Library<Memory>) -> Option<(usize, usize, i32)> {
    let stats = library.journal().statistics(cairn_games::GameId::GlenMore);
    Some((stats.total.played, stats.total.won, stats.best.first()?.1.own()?.points))
}

#[test]
fn a_save_keeps_any_set_of_seats() {
    let record = example::<GlenMore>("8-5-players").truncated(40);
    for seats in [&[][..], &[FRIEND], &[ME, Seat::ALL[4]]] {
        let library = Memory::default().tab();
        let key = library.create(&record, &holding(seats), None);
        assert_eq!(notes_of(&library, &key), holding(seats));
    }
}

#[test]
fn a_game_waits_for_me_then_to_be_sent_then_for_my_friend() {
    let library = Memory::default().tab();
    let mine = turn_of(ME, 0);
    let theirs = turn_of(FRIEND, mine.moves().len());
    let reply = turn_of(ME, theirs.moves().len());
    let key = library.create(&mine, &holding(&[ME]), None);
    let waits = |waiting| assert_eq!(library.waiting_games(), [(key.clone(), waiting)]);
    waits(Waiting::ForMe);
    play(&library, &key, &theirs);
    waits(Waiting::ToBeSent);
    library.mark_sent(&key);
    waits(Waiting::ForFriend(FRIEND));

    library.receive(reply.clone().into(), Form::Link);
    waits(Waiting::ForMe);
    let notes = notes_of(&library, &key);
    assert_eq!((notes.seen, notes.exchanged), (Some(theirs.moves().len()), reply.moves().len()));
    assert_eq!(notes.holding, holding(&[ME]).holding);

    play(&library, &key, &game(usize::MAX));
    waits(Waiting::ToBeSent);
    library.mark_sent(&key);
    assert_eq!(library.waiting_games(), []);
    assert_eq!(library_with(&theirs).1.waiting_games(), [], "all its people are here");
}

#[test]
fn a_game_that_waits_for_me_is_not_crowded_off_the_start_page() {
    let library = Memory::default().tab();
    let due = library.create(&turn_of(ME, 0), &holding(&[ME]), None);
    let own = [(); 4].map(|()| library.create(&game(0), &Notes::default(), None));
    let shown: Vec<Key> =
        library.games_to_continue(|_| true).into_iter().map(|game| game.key).collect();
    assert_eq!(shown, [&due, &own[3], &own[2], &own[1]].map(Key::clone));
}

#[test]
fn a_first_link_asks_who_i_am_and_plays_out_the_turn_before_mine() {
    let library = Memory::default().tab();
    let (key, _) = library.receive(turn_of(FRIEND, 0).into(), Form::Link);
    let notes = notes_of(&library, &key);
    assert_eq!(
        (notes.holding, notes.seen),
        (Holding::Unchosen, Some(turn_of(ME, 0).moves().len()))
    );
}

#[test]
fn a_renamed_seat_stays_renamed_until_the_others_have_taken_the_name_over() {
    let library = Memory::default().tab();
    let key = library.create(&named(game(5), ["", "Bob"]), &holding(&[ME]), None);
    let arrives = |count, theirs, kept| {
        library.receive(named(game(count), theirs).into(), Form::Link);
        assert_eq!(library.record(&key), Some(named(game(count), kept)));
    };
    arrives(5, ["Ann", "Bob"], ["Ann", "Bob"]);
    arrives(10, ["Loser", "Robert"], ["Ann", "Robert"]);
    play(&library, &key, &named(game(11), ["Ann", "Bobby"]));
    arrives(15, ["Ann", "Robert"], ["Ann", "Bobby"]);
    arrives(20, ["Ann", "Bobby"], ["Ann", "Bobby"]);
    arrives(25, ["Ann", "Rob"], ["Ann", "Rob"]);
}

#[test]
fn a_finished_game_from_elsewhere_counts_only_once_it_is_claimed() {
    let finished = game(usize::MAX);
    for form in [Form::Link, Form::Record] {
        let library = Memory::default().tab();
        let (key, _) = library.receive(finished.clone().into(), form);
        assert_eq!(results(&library), None);
        assert!(library.summary(&key).unwrap().is_uncounted());
        library.claim(&key, [ME].into_iter().collect());
        assert_eq!(results(&library), Some((1, 1, finished.position().points(ME))));
    }
}

#[test]
fn a_friends_last_move_gives_me_my_own_result() {
    let (library, finished) = (Memory::default().tab(), game(usize::MAX));
    let key = library.create(&game(0), &holding(&[FRIEND]), None);
    play(&library, &key, &game(50));
    library.receive(finished.clone().into(), Form::Link);
    assert_eq!(results(&library), Some((1, 0, finished.position().points(FRIEND))));
}

#[test]
fn a_downloaded_record_brings_its_title_but_replaces_none() {
    let library = Memory::default().tab();
    let open = |title| {
        let text = with_title(&game(9).to_string(), title).replace('\n', "\r\n");
        summary(&library, &library.receive_text(text.as_bytes()).unwrap().0).title
    };
    assert_eq!([open(""), open("Köln #2"), open("Other")], ["", "Köln #2", "Köln #2"]);
    assert_eq!(library.list().len(), 1);
}

/// If this fails, the code is wrong: the samples never change.
#[test]
fn a_released_save_with_several_seats_opens() {
    let mut notes = holding(&[ME, Seat::ALL[2]]);
    (notes.exchanged, notes.seen, notes.curtained) = (50, Some(55), true);
    (notes.queued, notes.joined, notes.unclaimed) = (vec![48], vec![52], true);
    let mut record = example::<Moai>("5-5-players").truncated(60);
    let written = Memory::default();
    let library = written.tab();
    let key = library.create(&record, &notes, None);
    library.rename(&key, "Sunday");
    record.set_player(FRIEND, Player { kind: PlayerKind::Human, name: Name::new("Jörg").unwrap() });
    library.open(&key).unwrap().0.sync(&library, &record, &notes);

    let sample = file("formats/save-1-seats.txt");
    let (stored_key, value) = sample.trim_end().split_once('\n').unwrap();
    let memory = Memory::default();
    memory.set(stored_key, value).unwrap();
    let (_, opened, opened_notes) = memory.tab().open(&key).unwrap();
    assert_eq!((opened, opened_notes), (record, notes));
    assert_eq!(written.snapshot(), memory.snapshot());
}
