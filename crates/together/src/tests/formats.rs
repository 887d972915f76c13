//! The samples never change: what one release wrote, every later one reads.

use cairn_core::Seat;
use cairn_moai::Moai;

use super::{START, Tested};
use crate::envelope::Event;
use crate::shared::Report;
use crate::{Invitation, SECOND, Stored, Table};

fn sample(name: &str) -> String {
    let path = format!("{}/../../tests/formats/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim_end().to_owned()
}

#[test]
fn the_sample_invitation_opens_the_sample_event() {
    let invitation = Invitation::read(&sample("invitation-1.txt"), false).unwrap();
    assert_eq!(invitation.fragment(), sample("invitation-1.txt"));
    let mut table = Table::<Moai>::new(invitation, &[9; 32], Moai::aids()).unwrap();
    let event: Event = serde_json::from_str(&sample("event-1.json")).unwrap();
    let plaintext = table.keys.open(&event).unwrap();
    assert_eq!(str::from_utf8(&plaintext).unwrap().trim_end(), sample("report-1.json"));
    table.merge(&Report::read(&plaintext).ok().unwrap().table).unwrap();
    assert_eq!(table.places()[1].player.name.as_str(), "Bram");
    assert_eq!(table.undo_request().unwrap().awaited, Seat::ALL[1..3]);
    assert_eq!(table.planned(Seat::ALL[2]), ["bid".parse().unwrap()]);
}

#[test]
fn the_sample_table_is_written_again_and_gives_the_sample_event() {
    let stored = Stored::read(&sample("table-1.json")).unwrap();
    let table = Table::<Moai>::restore(stored, Moai::aids()).unwrap();
    assert_eq!(table.stored().text(), sample("table-1.json"));
    let report = Report { version: 1, here: true, table: table.shared.clone() };
    let event = table.keys.seal(serde_json::to_vec(&report).unwrap(), START / SECOND);
    assert_eq!(serde_json::to_string(&event).unwrap(), sample("event-1.json"));
}
