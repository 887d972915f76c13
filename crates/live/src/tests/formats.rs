//! The samples never change: what one release wrote, every later one reads.

use std::collections::BTreeMap;

use cairn_core::Seat;
use cairn_games::Moai;
use serde::Deserialize;

use super::START;
use super::rig::{MemoryRelay, Mood, Rig};
use crate::envelope::Event;
use crate::listing::table_text;
use crate::shared::Report;
use crate::table::Stored;
use crate::{Freshness, Invitation, SECOND, Table, Turn};

pub(super) fn sample(name: &str) -> String {
    let path = format!("{}/../../tests/formats/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim_end().to_owned()
}

#[test]
fn the_sample_invitation_opens_the_sample_event() {
    let invitation = Invitation::read(&sample("invitation-1.txt"), false).unwrap();
    assert_eq!(invitation.fragment(), sample("invitation-1.txt"));
    let mut table = Table::<Moai>::new(invitation, &[9; 32]).unwrap();
    let event: Event = serde_json::from_str(&sample("event-1.json")).unwrap();
    let plaintext = table.keys.open(&event).unwrap();
    assert_eq!(str::from_utf8(&plaintext).unwrap().trim_end(), sample("report-1.json"));
    table.merge(&Report::read(&plaintext).ok().unwrap().table).unwrap();
    assert_eq!(table.places()[1].player.name.as_str(), "Bram");
    assert_eq!(table.undo_request().unwrap().awaited, Seat::ALL[1..3]);
    assert_eq!(table.planned(Seat::ALL[2]), ["bid".parse().unwrap()]);
}

#[test]
fn the_stored_table_of_version_1_opens_whole() {
    let table = Table::<Moai>::restore(Stored::read(&sample("table-1.json")).unwrap()).unwrap();
    let report = Report::read(sample("report-1.json").as_bytes()).ok().unwrap();
    assert_eq!((&table.shared, table.own_seats()), (&report.table, vec![Seat::FIRST]));
    assert!(table.is_unsent && table.memo.reads_old_kind && table.memo.agreed == table.relays());
}

#[test]
fn the_samples_of_version_2_are_written_again() {
    let stored = table_text(&sample("table-2.txt")).to_owned();
    let table = Table::<Moai>::restore(Stored::read(&stored).unwrap()).unwrap();
    assert_eq!(table.stored().text(), stored);
    let report = Report { version: 2, here: true, table: table.shared.clone() };
    assert_eq!(serde_json::to_string(&report).unwrap(), sample("report-2.json"));
    let event = table.keys.seal(serde_json::to_vec(&report).unwrap(), START / SECOND);
    assert_eq!(serde_json::to_string(&event).unwrap(), sample("event-2.json"));

    let invitation = Invitation::read(&sample("invitation-2.txt"), false).unwrap();
    assert_eq!(
        (invitation.inviter().as_str(), invitation.fragment()),
        ("Ailsa", sample("invitation-2.txt"))
    );
    assert!(Table::<Moai>::new(invitation, &[9; 32]).unwrap().keys.open(&event).is_some());
}

/// Bram's device as version 1 left it, and a relay with a move of Ailsa's under the old kind.
fn left_by_version_1(mood: Mood) -> Rig {
    #[derive(Deserialize)]
    struct Sample {
        storage: BTreeMap<String, String>,
        event: Event,
    }
    let Sample { storage, event } = serde_json::from_str(&sample("storage-1-live.json")).unwrap();
    let (mut rig, mut relay) = (Rig::new(1, 1, 0), MemoryRelay::default());
    rig.devices[0].values.replace(storage);
    relay.events.push((event.clone(), serde_json::to_string(&event).unwrap()));
    relay.mood = mood;
    rig.relays.insert("ws://127.0.0.1:6969".to_owned(), relay);
    rig
}

#[test]
fn a_table_of_version_1_finds_the_move_that_waits_under_the_old_kind() {
    for room in [Some(0), None] {
        let mut rig = left_by_version_1(Mood::Honest);
        rig.devices[0].room.set(room);
        for _ in 0..2 {
            let home = &rig.visit(0, 6)[0];
            assert_eq!((&home.turn, home.freshness), (&Turn::Mine, Freshness::Current));
        }
        let count = |prefix| rig.devices[0].keys(prefix).len();
        let old = usize::from(room.is_some());
        assert_eq!(
            ["cairn.table.1.", "cairn.live.1.", "cairn.table.2."].map(count),
            [old, old, 1 - old]
        );
    }
}

#[test]
fn a_relay_that_keeps_the_old_kind_private_still_gets_the_table_under_the_new() {
    let mut rig = left_by_version_1(Mood::Private);
    let home = &rig.visit(0, 6)[0];
    assert!(!home.is_unsent && matches!(home.freshness, Freshness::AsOf(Some(_))));
    assert_eq!(rig.relays.values().next().unwrap().events.len(), 2);
}
