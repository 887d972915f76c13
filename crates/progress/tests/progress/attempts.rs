use cairn_core::{Record, Seat};
use cairn_games::{Form, GameId, GlenMore};
use cairn_journey::Challenge;
use cairn_library::memory::Memory;
use cairn_library::{Key, Library};
use cairn_progress::{Road, attempts, drop_earlier_attempts};
use cairn_sitting::Unrated;

use crate::{earned, restore, save, sweep};

fn challenge() -> &'static Challenge {
    &Challenge::all(GameId::GlenMore)[0]
}

fn witness() -> Record<GlenMore> {
    challenge().witness().unwrap()
}

fn begin(library: &Library<Memory>) -> Key {
    let key = save(library, &challenge().start::<GlenMore>().unwrap(), &challenge().notes());
    drop_earlier_attempts(library, &key);
    key
}

/// Plays up to so many of the witness's moves on, as a table does.
fn play(library: &Library<Memory>, key: &Key, count: usize) {
    let (mut open, mut record, notes) = library.open::<GlenMore>(key).unwrap();
    for &mv in witness().moves()[record.moves().len()..].iter().take(count) {
        record.play(mv).unwrap();
    }
    open.sync(library, &record, &notes);
}

fn stars(library: &Library<Memory>) -> Option<u8> {
    sweep(library);
    library.journal().stars(challenge().id)
}

#[test]
fn stars_outlive_the_game_and_a_challenge_has_no_result() {
    let memory = Memory::default();
    let library = memory.tab();
    let key = begin(&library);
    assert_eq!(stars(&library), None);
    play(&library, &key, usize::MAX);
    assert_eq!((stars(&library), earned(&library)), (Some(3), vec!["three-stars"]));
    assert!(!memory.tab().journal().has_results(GameId::GlenMore));
    library.delete(&key);
    let road = Road::of(&memory.tab().journal(), GameId::GlenMore);
    assert_eq!((road.stars().0, road.rivals_beaten()), (3, 0));
}

#[test]
fn help_leaves_one_star_and_the_best_of_two_devices_stands_on_both() {
    let [helped, unhelped] = [1, 1000].map(|luck| {
        let memory = Memory::default();
        memory.luck.set(luck);
        memory.clock.set(1_000_000 - luck);
        memory.tab()
    });
    let key = begin(&helped);
    helped.mark(&key, Unrated::Hint);
    play(&helped, &key, usize::MAX);
    play(&unhelped, &begin(&unhelped), usize::MAX);
    assert_eq!([stars(&helped), stars(&unhelped)], [Some(1), Some(3)]);
    restore(&helped.backup(), &unhelped, true);
    restore(&unhelped.backup(), &helped, true);
    assert_eq!([stars(&helped), stars(&unhelped)], [Some(3), Some(3)]);
}

#[test]
fn moves_from_elsewhere_earn_nothing_even_if_they_are_claimed() {
    let friend = Memory::default().tab();
    play(&friend, &begin(&friend), usize::MAX);
    let as_my_try = |library: &Library<Memory>, form| {
        let mut witness = witness();
        witness.set_id(begin(library).id().unwrap());
        library.receive(witness.into(), form);
    };
    type Arrival<'a> = &'a dyn Fn(&Library<Memory>);
    let arrivals: [Arrival; 4] = [
        &|library| drop(library.receive(witness().into(), Form::Record)),
        &|library| as_my_try(library, Form::Record),
        &|library| as_my_try(library, Form::Link),
        &|library| restore(&friend.backup(), library, false),
    ];
    for arrive in arrivals {
        let library = Memory::default().tab();
        arrive(&library);
        let [game] = &library.list()[..] else { panic!("one game has arrived") };
        assert!(game.is_over);
        library.claim(&game.key, [Seat::FIRST].into_iter().collect());
        assert_eq!((stars(&library), earned(&library)), (None, vec![]));
        assert_eq!(Road::of(&library.journal(), GameId::GlenMore).rivals_beaten(), 0);
    }
}

#[test]
fn trying_again_keeps_the_best_and_the_named_try_and_floods_neither_library_nor_bin() {
    let library = Memory::default().tab();
    begin(&library);
    let named = begin(&library);
    assert_eq!((stars(&library), library.bin().len()), (None, 0), "an untouched try is no failure");
    play(&library, &named, 1);
    library.rename(&named, "Mine");
    let best = begin(&library);
    assert_eq!(stars(&library), Some(0));
    play(&library, &best, usize::MAX);
    let given_up = Vec::from_iter((0..5).map(|_| {
        let key = begin(&library);
        play(&library, &key, 2);
        key
    }));
    let current = begin(&library);
    let mut kept: Vec<_> = attempts(&library, challenge()).into_iter().map(|it| it.key).collect();
    let mut wanted = [named, best, current];
    kept.sort();
    wanted.sort();
    assert_eq!(kept, wanted);
    assert!(library.bin().iter().map(|it| it.key()).eq(given_up.last()));
    assert_eq!(library.journal().stars(challenge().id), Some(3));
}
