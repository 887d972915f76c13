//! Head starts and changed numbers at a live table.

use cairn_core::{Game, Next, Options, Random, Seat};
use cairn_games::Moai;
use cairn_moai::Numbers;

use super::{device, exchange, invitation, mover, name, play_turn};
use crate::shared::Report;
use crate::{Invitation, Table};

fn with_points(options: Options, seat: usize) -> Options {
    options.with_head_start::<Moai>(Seat::ALL[seat], "points", 12).unwrap()
}

fn lobby<const PEOPLE: usize>() -> [Table<Moai>; PEOPLE] {
    let mut tables = std::array::from_fn(|place| device(place as u8 + 1));
    for (place, person) in super::scene::PEOPLE.into_iter().enumerate().take(PEOPLE) {
        tables[place].sit_down(&name(person));
        exchange(&mut tables);
    }
    tables
}

#[test]
fn random_set_ups_are_played_to_one_end_on_both_devices() {
    for seed in 0..6 {
        let (mut tables, mut random) = (lobby::<2>(), Random::new(seed));
        let options =
            with_points(Numbers::anywhere(&mut random).options().unwrap(), seed as usize % 2);
        tables[1].set_options(options);
        exchange(&mut tables);
        tables[0].start();
        exchange(&mut tables);
        while tables[0].next() != Next::Over {
            play_turn(&mut tables[mover(&tables[0])], random.below(4));
            exchange(&mut tables);
        }
        let reloaded = Table::<Moai>::restore(tables[1].stored()).unwrap();
        assert_eq!(reloaded.record(), tables[0].record());
        tables[1].start();
        assert_eq!(
            (tables[1].game_number(), tables[1].record().unwrap().header().options),
            (2, options)
        );
    }
}

#[test]
fn a_head_start_stays_with_its_player_and_leaves_with_them() {
    let mut tables = lobby::<3>();
    tables[0].set_options(with_points(Options::default(), 2));
    tables[0].remove(1);
    exchange(&mut tables);
    assert_eq!(tables[2].options(), with_points(Options::default(), 1));
    tables[0].remove(2);
    (0..2).for_each(|_| tables[0].keep_seat());
    assert_eq!(tables[0].options(), Options::default());
}

#[test]
fn a_report_whose_numbers_make_no_game_is_refused() {
    let mut tables = lobby::<2>();
    let no_fields =
        Options::default().with_changes(&Numbers { fields: 0, ..Numbers::PLAIN }.changes());
    for own in [no_fields.packed(), "é".to_owned(), "z".repeat(100_000)] {
        let mut report = tables[1].shared.clone();
        (report.options.revision, report.options.own) = (9, own);
        assert_eq!((tables[0].merge(&report), tables[0].options()), (None, Options::default()));
    }
}

#[test]
fn an_invitation_tells_the_rules_or_that_there_are_too_many() {
    let sent = |relay: &str, options| {
        let fragment =
            invitation::<Moai>().reissued(&[relay.to_owned()], name("Ailsa"), options).fragment();
        let read = Invitation::read(&fragment, false).unwrap();
        assert_eq!(read.inviter().as_str(), "Ailsa");
        read.own_rules::<Moai>()
    };
    let options = with_points(Numbers::near_standard(&mut Random::new(1)).options().unwrap(), 1);
    assert_eq!(sent("wss://relay.example", Options::named::<Moai>(Moai::OPTIONS)), None);
    assert_eq!(sent("wss://relay.example", options), Some(Some(options)));
    let long = |place| format!("wss://relay{place}.example/{}", "a".repeat(65));
    let crowded =
        invitation::<Moai>().reissued(&Vec::from_iter((0..6).map(long)), name("Ailsa"), options);
    assert_eq!(
        Invitation::read(&crowded.fragment(), false).unwrap().own_rules::<Moai>(),
        Some(None)
    );
}

/// If this fails, the code is wrong: the sample never changes.
#[test]
fn the_sample_invitation_and_report_are_written_again() {
    let options = with_points(Numbers { fields: 20, ..Numbers::STANDARD }.options().unwrap(), 1);
    let mut table = lobby::<2>().into_iter().next().unwrap();
    table.set_options(options);
    let invitation = table.invitation.reissued(table.relays(), name("Ailsa"), options).fragment();
    let report =
        serde_json::to_string(&Report { version: 2, here: true, table: table.shared }).unwrap();
    assert_eq!(format!("{invitation}\n{report}"), super::formats::sample("live-2-own-rules.txt"));
}
