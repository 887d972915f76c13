use cairn_core::{Bot, Game, Next, PlayerKind, Record, Seat};
use cairn_games::{GlenMore, Moai};

use super::{device, exchange, mover, name, play_turn, seated};
use crate::{LiveGame, Notice, Occupant, Table};

fn moves<G: LiveGame>(table: &Table<G>) -> Vec<G::Move> {
    table.record().unwrap().moves().to_vec()
}

fn variants<G: LiveGame>(table: &Table<G>) -> Vec<Vec<G::Move>> {
    let variant = |notice: &Notice| match notice {
        Notice::Variant(link) => Some(Record::<G>::read_link(link).unwrap().moves().to_vec()),
        _ => None,
    };
    table.notices.iter().filter_map(variant).collect()
}

#[test]
fn friends_who_reach_for_the_same_chair_both_get_one() {
    let mut tables = [1, 2, 3].map(device::<Moai>);
    tables[0].sit_down(&name("Ailsa"));
    exchange(&mut tables);
    tables[1].sit_down(&name("Bram"));
    tables[2].sit_down(&name("Cleo"));
    exchange(&mut tables);
    let mut seats: Vec<_> = tables.iter().flat_map(Table::own_seats).collect();
    seats.sort();
    assert_eq!(seats, Seat::ALL[..3]);
    assert!(tables.iter().all(|table| table.notices.is_empty()));
}

#[test]
fn a_turn_is_shared_only_once_it_is_over() {
    let mut tables = seated::<GlenMore, 2>(&[]);
    let (first, start) = (mover(&tables[0]), tables[0].record().unwrap());
    let mut begun = start.clone();
    begun.play(begun.position().legal_moves()[0]).unwrap();
    tables[first].play(&begun);
    exchange(&mut tables);
    assert_eq!(moves(&tables[1 - first]), start.moves());
    let reloaded = Table::<GlenMore>::restore(tables[first].stored()).unwrap();
    assert_eq!(moves(&reloaded), begun.moves());
    tables[first].take_back(0);
    assert_eq!(moves(&tables[first]), start.moves());
    let played = play_turn(&mut tables[first], 1);
    exchange(&mut tables);
    assert_eq!(moves(&tables[1 - first]), played.moves());
    assert!(tables[first].notices.is_empty());
}

#[test]
fn sealed_bids_are_played_though_their_devices_have_left() {
    let mut tables = seated::<Moai, 3>(&[]);
    let bid = "bid".parse().unwrap();
    for place in [1, 2] {
        tables[place].plan(Seat::ALL[place], &[bid]);
    }
    exchange(&mut tables);
    let before = moves(&tables[0]).len();
    play_turn(&mut tables[0], usize::MAX);
    assert_eq!(moves(&tables[0])[before + 1..before + 3], [bid, bid]);
    assert_eq!(tables[0].planned(Seat::ALL[1]), []);
}

#[test]
fn a_seat_moves_to_a_new_device_and_the_move_that_loses_is_kept() {
    let [ailsa, bram] = seated::<GlenMore, 2>(&[]);
    let mut tables = [ailsa, bram, device(9)];
    exchange(&mut tables);
    let old = mover(&tables[0]);
    tables[2].take(old, &name("Again"));
    let played = [old, 2].map(|place| play_turn(&mut tables[place], place).moves().to_vec());
    exchange(&mut tables);
    assert_eq!(tables[old].own_seats(), []);
    assert!(tables[old].notices.iter().any(|notice| matches!(notice, Notice::SeatLost(_))));
    let loser = usize::from(moves(&tables[0]) == played[0]);
    assert_eq!(moves(&tables[0]), played[1 - loser]);
    assert_eq!(variants(&tables[[old, 2][loser]]), [played[loser].clone()]);
}

#[test]
fn an_undo_needs_everybody_and_outranks_the_longer_game() {
    let mut tables = seated::<Moai, 3>(&[]);
    let before = moves(&tables[0]);
    let after = play_turn(&mut tables[0], 0).moves().to_vec();
    let stale = tables[0].shared.clone();
    for last_answer in [false, true] {
        tables[0].ask_undo(before.len());
        exchange(&mut tables);
        tables[1].answer_undo(true);
        exchange(&mut tables);
        assert_eq!(tables[0].undo_request().unwrap().awaited, [Seat::ALL[2]]);
        assert_eq!(moves(&tables[0]), after);
        tables[2].answer_undo(last_answer);
        exchange(&mut tables);
    }
    for table in &mut tables {
        table.merge(&stale).unwrap();
        assert_eq!((moves(table), &table.notices[..]), (before.clone(), &[][..]));
    }
}

#[test]
fn a_link_from_before_an_undo_is_told_from_a_later_one() {
    let mut tables = seated::<Moai, 2>(&[]);
    let before = tables[0].shared_move_count();
    let sent = play_turn(&mut tables[0], 0);
    tables[0].ask_undo(before);
    assert!(!tables[0].has_taken_back(&sent));
    exchange(&mut tables);
    tables[1].answer_undo(true);
    exchange(&mut tables);
    let later = play_turn(&mut tables[0], 1);
    assert_ne!(sent, later);
    assert!(tables[1].has_taken_back(&sent) && !tables[1].has_taken_back(&later));
}

#[test]
fn no_link_brings_back_a_part_of_what_any_undo_took_back() {
    let mut tables = seated::<Moai, 2>(&[]);
    let (before, mut links) = (tables[0].shared_move_count(), Vec::new());
    for choice in [0, 1] {
        for table in [0, 1] {
            links.push(play_turn(&mut tables[table], choice));
            exchange(&mut tables);
        }
        tables[0].ask_undo(before);
        exchange(&mut tables);
        tables[1].answer_undo(true);
        exchange(&mut tables);
        assert_eq!(tables[1].shared_move_count(), before);
    }
    let reloaded = Table::<Moai>::restore(tables[1].stored()).unwrap();
    assert!(links.iter().all(|link| reloaded.has_taken_back(link)));
    assert!(!reloaded.has_taken_back(&play_turn(&mut tables[0], 2)));
}

#[test]
fn a_request_to_undo_lapses_with_a_move_and_says_so() {
    let mut tables = seated::<Moai, 2>(&[]);
    let before = tables[0].shared_move_count();
    play_turn(&mut tables[0], 0);
    assert_eq!(tables[0].turn_around(0), None);
    tables[0].ask_undo(before);
    exchange(&mut tables);
    let played = play_turn(&mut tables[1], 0);
    tables[1].answer_undo(true);
    exchange(&mut tables);
    assert_eq!((tables[0].undo_request(), moves(&tables[0])), (None, played.moves().to_vec()));
    assert_eq!(tables[0].notices, [Notice::UndoLapsed]);
}

#[test]
fn a_rematch_keeps_the_table_and_brings_the_last_games_end() {
    let mut tables = seated::<GlenMore, 2>(&[PlayerKind::Computer(Bot::Hard)]);
    tables[0].start();
    assert_eq!(tables[0].game_number(), 1);
    while tables[0].next() != Next::Over {
        play_turn(&mut tables[0], 0);
    }
    let ended = tables[0].record().unwrap();
    tables[0].start();
    exchange(&mut tables);
    let rematch = tables[1].record().unwrap();
    assert_eq!(rematch.header().players, ended.header().players);
    assert_ne!(rematch.header().seed, ended.header().seed);
    assert_eq!(tables[1].previous_record(), Some(ended));
    assert_eq!(tables[1].own_seats(), [Seat::ALL[1]]);
}

#[test]
fn a_game_that_ended_two_ways_before_a_rematch_is_kept_where_it_lost() {
    let mut tables = seated::<GlenMore, 2>(&[]);
    let ends = [0, 1].map(|place| {
        while tables[place].next() != Next::Over {
            play_turn(&mut tables[place], place);
        }
        let end = moves(&tables[place]);
        tables[place].start();
        end
    });
    exchange(&mut tables);
    let loser = usize::from(tables[0].previous_record().unwrap().moves() == ends[0]);
    assert_eq!(variants(&tables[loser]), [ends[loser].clone()]);
    assert_eq!(tables[1 - loser].notices, []);
}

#[test]
fn a_saved_game_goes_live_with_seats_waiting_for_its_other_people() {
    let saved: Record<Moai> =
        include_str!("../../../../tests/games/moai/2-3-players.cairn").parse().unwrap();
    let mut saved = saved.truncated(120);
    saved.set_seed(cairn_core::Seed(1));
    saved.set_id(7);
    for seat in &Seat::ALL[..3] {
        saved.set_player(*seat, cairn_core::Player { kind: PlayerKind::Human, name: name("Kim") });
    }
    let mut tables = [1, 2].map(device::<Moai>);
    tables[0].go_on_with(&saved, &[Seat::ALL[1]]);
    exchange(&mut tables);
    assert!(moves(&tables[1]).starts_with(saved.moves()));
    let waits = |place: &crate::Place| place.occupant == Occupant::Awaited;
    assert_eq!(tables[1].places().iter().map(waits).collect::<Vec<_>>(), [true, false, true]);
}
