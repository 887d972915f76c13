//! Coming, going, hints, undoing and resigning: what people are asked and told.

use cairn_core::{Game, Next, Seat};
use cairn_games::{GlenMore, Moai};

use cairn_sitting::Unrated;

use super::{device, exchange, mover, name, play_turn, seated};
use crate::{LiveGame, Notice, Occupant, Table};

fn arrive<G: LiveGame>(tables: &mut [Table<G>], who: usize, person: &str) {
    exchange(tables);
    tables[who].memo.newcomer = Some(person.to_owned());
    tables[who].seat_arrivals();
    exchange(tables);
}

fn names<G: LiveGame>(table: &Table<G>) -> Vec<String> {
    table.places().iter().map(|place| place.player.name.as_str().to_owned()).collect()
}

#[test]
fn somebody_who_comes_back_is_offered_their_own_seat_and_plays_it_on_both_devices() {
    let mut tables = [1, 2].map(device::<Moai>);
    tables[0].sit_down(&name("Ailsa"));
    tables[0].keep_seat();
    tables[0].start();
    arrive(&mut tables, 1, "ailsa");
    let choice = tables[1].seat_choice().unwrap();
    assert_eq!((choice.places.len(), choice.places[0].chair, choice.has_room), (1, 0, true));
    tables[1].claim(0, &name("ailsa"));
    exchange(&mut tables);
    assert!(tables.iter().all(|table| table.own_seats() == [Seat::FIRST]));
    assert_eq!(tables[0].places()[1].occupant, Occupant::Awaited);
    assert_eq!(tables[0].notices, [Notice::SeatShared(0)]);

    tables[0].keep_chair_here(0);
    exchange(&mut tables);
    assert_eq!(
        (&tables[0].notices[..], &tables[1].notices[..]),
        (&[][..], &[Notice::SeatLost("Ailsa".into())][..])
    );
    tables[1].claim(0, &name(""));
    assert_eq!(tables[1].notices, []);
}

#[test]
fn a_seat_leaves_a_shared_tablet_for_its_persons_phone() {
    let [ailsa, _] = seated::<Moai, 2>(&[]);
    let mut tables = [device::<Moai>(3), device(4)];
    tables[0].go_on_with(&ailsa.record().unwrap(), &Seat::ALL[..2]);
    arrive(&mut tables, 1, "Bram");
    tables[1].claim(1, &name("Bram"));
    exchange(&mut tables);
    assert_eq!(tables.each_ref().map(Table::own_seats), [[Seat::ALL[0]], [Seat::ALL[1]]]);
}

#[test]
fn two_people_of_one_name_are_told_apart() {
    let mut tables = [1, 2].map(device::<Moai>);
    tables[0].sit_down(&name("Kim"));
    arrive(&mut tables, 1, "Kim");
    assert_eq!(tables[1].own_seats(), []);
    tables[1].admit_as_new();
    exchange(&mut tables);
    tables[0].start();
    assert_eq!(names(&tables[1]), ["Kim", "Kim 2"]);
    assert_eq!(tables[0].record().unwrap().header().players[1].name, name("Kim 2"));
}

#[test]
fn whoever_crosses_the_start_comes_late_or_is_removed_is_told() {
    let mut tables = [1, 2, 3, 4, 5].map(device::<Moai>);
    tables[0].sit_down(&name("Ailsa"));
    arrive(&mut tables, 1, "Bram");
    arrive(&mut tables, 2, "Cleo");
    tables[0].remove(2);
    exchange(&mut tables);
    tables[3].sit_down(&name("Dougal"));
    tables[0].start();
    arrive(&mut tables, 4, "Effie");
    let told = tables.each_ref().map(|table| table.notices.first().cloned());
    assert_eq!(
        told,
        [None, None, Some(Notice::Removed), Some(Notice::MissedStart), Some(Notice::CameLate)]
    );
}

#[test]
fn only_the_host_turns_hints_off_and_everybody_sees_one_that_was_taken() {
    let mut tables = seated::<Moai, 2>(&[]);
    tables[1].allow_hints(false);
    tables[0].note_hint(Seat::FIRST);
    exchange(&mut tables);
    assert!(!tables[0].shared.hints.off && tables[0].notices.is_empty());
    assert_eq!(
        (&tables[1].notices[..], tables[1].hints_taken(Seat::FIRST)),
        (&[Notice::Hint(0)][..], 1)
    );
    assert_eq!(
        tables.each_ref().map(|table| table.why_unrated().contains(&Unrated::Hint)),
        [true, false]
    );
    tables[0].allow_hints(false);
    play_turn(&mut tables[0], 0);
    exchange(&mut tables);
    play_turn(&mut tables[1], 0);
    assert!(tables[1].shared.hints.off && tables[1].notices.is_empty());
}

#[test]
fn one_consent_takes_back_a_whole_turn() {
    let mut tables = seated::<GlenMore, 2>(&[]);
    let (first, before) = (mover(&tables[0]), tables[0].record().unwrap());
    let played = play_turn(&mut tables[first], 0);
    let last = played.replay().filter(|step| step.mover().is_some()).last().unwrap().place;
    assert!(last > before.moves().len());
    tables[first].ask_undo(last);
    exchange(&mut tables);
    assert_eq!(tables[1 - first].undo_request().unwrap().turn, before.moves().len()..last + 1);
    assert_eq!(tables[first].why_unrated(), [Unrated::People]);
    tables[1 - first].answer_undo(true);
    exchange(&mut tables);
    assert_eq!(tables[first].why_unrated(), [Unrated::People, Unrated::Undo]);
    assert_eq!(tables[1 - first].why_unrated(), [Unrated::People]);
    assert!(
        tables
            .iter()
            .all(|table| table.record() == Some(before.clone()) && table.notices.is_empty())
    );
}

#[test]
fn everybody_who_has_still_to_bid_is_to_move() {
    let mut tables = seated::<Moai, 3>(&[]);
    assert_eq!(tables[0].due(), Seat::ALL[..3]);
    tables[2].plan(Seat::ALL[2], &["bid".parse().unwrap()]);
    exchange(&mut tables);
    assert_eq!(tables[0].due(), Seat::ALL[..2]);
}

fn resign<G: LiveGame>(table: &mut Table<G>) {
    let mut record = table.record().unwrap();
    record.resign(table.own_seats()[0]).unwrap();
    table.play(&record);
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_game_and_loses_neither() {
    let mut tables = seated::<GlenMore, 2>(&[]);
    let first = mover(&tables[0]);
    let played = play_turn(&mut tables[first], 0);
    resign(&mut tables[1 - first]);
    exchange(&mut tables);
    for table in &tables {
        let record = table.record().unwrap();
        assert_eq!(
            (record.moves(), record.position().winners()),
            (played.moves(), vec![Seat::ALL[first]])
        );
        assert_eq!((table.next(), &table.notices[..]), (Next::Over, &[][..]));
    }
    tables[0].start();
    exchange(&mut tables);
    assert!(tables[1].previous_record().unwrap().position().is_conceded());
    assert_eq!(tables[1].record().unwrap().resignations(), []);
}

#[test]
fn with_three_the_computer_plays_on_for_whoever_has_resigned() {
    let mut tables = seated::<Moai, 3>(&[]);
    resign(&mut tables[0]);
    exchange(&mut tables);
    assert!(tables[1].next_bot().is_some() && tables[1].places()[0].has_resigned);
    tables[1].play_for_computer(&["bid".parse().unwrap()]);
    exchange(&mut tables);
    assert_eq!(
        (tables[0].due(), tables[0].record().unwrap().places()[0]),
        (Seat::ALL[1..3].to_vec(), 3)
    );
}
