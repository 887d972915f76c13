use cairn_core::{Bot, Game, Name, Player, PlayerKind, Record, Seat, Seed};
use cairn_games::{Form, GlenMore, Moai};
use cairn_library::Arrival;
use cairn_sitting::{Holding, Notes};

use crate::{Memory, example, file, game, library_with, only, other_game, saved_games, summary};

#[test]
fn a_link_extends_a_saved_game_and_never_rolls_it_back() {
    let (_, library, key) = library_with(&game(5));
    library.rename(&key, "With Jörg");
    for (count, arrival) in [(30, Arrival::Extends), (30, Arrival::Same), (20, Arrival::Older)] {
        assert_eq!(library.receive(game(count).into(), Form::Link), (key.clone(), arrival));
        assert_eq!(saved_games(&library), [game(30)]);
    }
    assert_eq!(summary(&library, &key).title, "With Jörg");
}

#[test]
fn a_link_that_diverges_is_kept_beside_the_saved_game_once() {
    let (_, library, key) = library_with(&game(30));
    let (beside, arrival) = library.receive(other_game(5).into(), Form::Link);
    assert_eq!((arrival, beside.is_copy()), (Arrival::Diverged, true));
    assert_eq!(library.receive(other_game(5).into(), Form::Link), (beside, Arrival::Same));
    assert_eq!(library.receive(game(40).into(), Form::Link), (key, Arrival::Extends));
    assert_eq!(saved_games(&library), [game(40), other_game(5)]);
}

#[test]
fn the_id_and_the_deal_tell_games_apart_but_the_players_do_not() {
    let arrival = |change: fn(&mut Record<GlenMore>)| {
        let mut record = game(30);
        change(&mut record);
        library_with(&game(20)).1.receive(record.into(), Form::Link).1
    };
    assert_eq!(arrival(|record| record.set_id(1)), Arrival::New);
    assert_eq!(arrival(|record| record.set_seed(Seed(2))), Arrival::Diverged);
    let hand_over = |record: &mut Record<GlenMore>| {
        let player = Player { kind: PlayerKind::Computer(Bot::Hard), name: Name::default() };
        record.set_player(Seat::FIRST, player);
    };
    assert_eq!(arrival(hand_over), Arrival::Extends);
}

#[test]
fn a_record_without_seed_or_id_gets_both_and_is_stored_once() {
    let record: Record<GlenMore> = file("games/glen-more/1-2-players.cairn").parse().unwrap();
    let library = Memory::default().tab();
    let (key, _) = library.receive(record.clone().into(), Form::Record);
    assert_eq!(library.receive(record.into(), Form::Link), (key.clone(), Arrival::Same));
    let header = summary(&library, &key).header;
    assert!(header.seed.is_some() && header.id.is_some());
}

#[test]
fn a_link_does_not_replace_a_damaged_save() {
    let (memory, library, key) = library_with(&game(30));
    crate::edit(&memory, &key, |value| value.truncate(20));
    let damaged = library.raw(&key);
    assert_eq!(library.receive(game(40).into(), Form::Link).1, Arrival::New);
    assert_eq!((library.raw(&key), saved_games(&library)), (damaged, vec![game(40)]));
}

#[test]
fn a_link_with_secrets_asks_for_my_seat_until_the_device_knows_it() {
    let moai = |count| example::<Moai>("1-2-players").truncated(count);
    let holding_after = |before: Option<Holding>, form| {
        let library = Memory::default().tab();
        before
            .map(|holding| library.create(&moai(20), &Notes { holding, ..Notes::default() }, None));
        summary(&library, &library.receive(moai(30).into(), form).0).holding
    };
    let own = only(&[Seat::ALL[1]]);
    assert_eq!(holding_after(None, Form::Link), Holding::Unchosen);
    assert_eq!(holding_after(Some(Holding::Everyone), Form::Link), Holding::Unchosen);
    assert_eq!(holding_after(Some(own), Form::Link), own);
    assert_eq!(holding_after(Some(own), Form::Record), own);
    assert_eq!(holding_after(None, Form::Record), Holding::Everyone);
}

#[test]
fn a_rivals_queue_arrives_even_with_no_new_move() {
    let mut record = example::<Moai>("1-2-players").truncated(20);
    let library = Memory::default().tab();
    let notes = Notes { holding: only(&[Seat::FIRST]), ..Notes::default() };
    let key = library.create(&record, &notes, None);
    record.set_queue(Seat::ALL[1], record.position().queueable_moves()[..2].to_vec());
    library.receive(record.clone().into(), Form::Link);
    assert_eq!(library.record(&key), Some(record));
}
