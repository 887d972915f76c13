//! Nothing but a sound event of this table, from someone with its invitation, changes anything.

use cairn_core::{Bot, PlayerKind};
use cairn_games::Moai;
use serde_json::{Value, json};

use super::rig::{Rig, address};
use super::{START, play_turn};
use crate::envelope::{Event, Keys};
use crate::table::Stored;
use crate::{Invitation, SECOND, SocketNews, Table};

/// Bram's page, which is connected.
struct Bram {
    rig: Rig,
    page: usize,
    table: String,
}

impl Bram {
    /// Returns whether the message was of any use.
    fn hear(&mut self, message: &str) -> bool {
        let news = SocketNews::Message(message.to_owned());
        self.rig.with(self.page, |tables, library| tables.hear(library, &address(0), news))
    }

    fn table(&self) -> &Table<Moai> {
        self.rig.pages[&self.page].tables.table(&self.table).unwrap()
    }

    fn state(&self) -> (Stored, usize) {
        (self.table().stored(), self.rig.status(self.page, &self.table).connected.len())
    }
}

/// Bram, and Ailsa's table with a move that he has not heard of.
fn scene() -> (Bram, Table<Moai>) {
    let mut rig = Rig::new(1, 2, 1);
    let (table, pages) = rig.start::<Moai>(2, &[0]);
    let stored = rig.pages[&pages[0]].tables.table::<Moai>(&table).unwrap().stored();
    rig.with(pages[0], |tables, library| tables.show(library, None));
    rig.run(1);
    pages.into_iter().for_each(|page| rig.close(page));
    let page = rig.open(1);
    rig.run(1);
    let mut ailsa = Table::restore(stored).unwrap();
    play_turn(&mut ailsa, 0);
    (Bram { rig, page, table }, ailsa)
}

fn report(table: &Table<Moai>) -> Value {
    json!({ "version": 2, "here": true, "table": table.shared })
}

fn sealed(keys: &Keys, report: &Value) -> Event {
    keys.seal(report.to_string().into_bytes(), START / SECOND + 60)
}

fn message(event: &Event) -> String {
    json!(["EVENT", "tables-1", event]).to_string()
}

/// None of `messages` changes the table, which the sound event then does.
fn assert_refused(mut bram: Bram, ailsa: &Table<Moai>, messages: impl IntoIterator<Item = String>) {
    let before = bram.state();
    for message in messages {
        assert!(!bram.hear(&message), "{message}");
        assert_eq!(bram.state(), before, "{message}");
    }
    assert!(bram.hear(&message(&sealed(&ailsa.keys, &report(ailsa)))));
    assert_eq!((bram.table().record(), bram.state().1), (ailsa.record(), 1));
}

#[test]
fn a_forged_event_or_one_of_another_table_changes_nothing() {
    let (bram, ailsa) = scene();
    let sound = || sealed(&ailsa.keys, &report(&ailsa));
    let stranger = Keys::new(&Invitation::new([9; 16], "moai", Vec::new()), &[9; 32]).unwrap();
    let theirs = sealed(&stranger, &report(&ailsa));
    let events = [
        stranger.signed(Event { tags: sound().tags, ..theirs.clone() }),
        stranger.signed(Event { pubkey: theirs.pubkey.clone(), ..sound() }),
        stranger.signed(sound()),
        Event { sig: String::new(), ..sound() },
        Event { id: theirs.id.clone(), ..sound() },
        ailsa.keys.signed(Event { created_at: START, ..sound() }),
        ailsa.keys.signed(Event { kind: 1, ..sound() }),
        ailsa.keys.signed(Event { content: sound().content[4..].to_owned(), ..sound() }),
        ailsa.keys.signed(Event { content: "AAAA".to_owned(), ..sound() }),
        theirs,
    ];
    assert_refused(bram, &ailsa, events.iter().map(message));
}

#[test]
fn a_cut_oversized_or_senseless_message_changes_nothing() {
    let (bram, ailsa) = scene();
    let sound = message(&sealed(&ailsa.keys, &report(&ailsa)));
    let mut padded = report(&ailsa);
    padded["padding"] = "x".repeat(70_000).into();
    let senseless =
        ["null", "[]", r#"["EVENT","tables-1",7]"#, r#"["OK","1",true]"#, r#"["NOTICE","é"]"#];
    let others = [message(&sealed(&ailsa.keys, &padded)), "[".repeat(60_000)];
    let cut = (0..sound.len()).map(|end| sound[..end].to_owned());
    assert_refused(bram, &ailsa, cut.chain(senseless.map(str::to_owned)).chain(others));
}

#[test]
fn a_report_against_the_rules_changes_nothing() {
    let (bram, ailsa) = scene();
    let flat = json!({ "revision": 9, "device": null, "name": "", "kind": PlayerKind::Computer(Bot::Flat) });
    let plan = json!({ "number": 1, "undos": 0, "revision": 1, "after": { "length": 0, "hash": 0 }, "moves": ["fly"] });
    let changes = [
        ("/game/choices", json!([0, 99_999])),
        ("/game/choices", json!(vec![0; 5000])),
        ("/game/chairs", json!([0, 0])),
        ("/game/chairs", json!([0, 5])),
        ("/game/chairs", json!([0, 1, 2])),
        ("/game/opening", json!("cairn1")),
        ("/chairs/0/name", json!("two\nlines")),
        ("/chairs/0/name", json!("x".repeat(41))),
        ("/chairs/1", flat),
        ("/options/names", json!(["no-such-option"])),
        ("/plans/0", plan),
        ("/relays/addresses", json!(["https://relay.example"])),
        (
            "/topics/0",
            json!({ "revision": 1, "device": ailsa.device(), "address": "https://ntfy.example/other" }),
        ),
    ];
    let broken = changes.map(|(path, value)| {
        let mut report = report(&ailsa);
        report["table"]["relays"] = json!(ailsa.shared.relays);
        report["table"]["topics"] = json!(ailsa.shared.topics);
        *report["table"].pointer_mut(path).unwrap() = value;
        message(&sealed(&ailsa.keys, &report))
    });
    assert_refused(bram, &ailsa, broken);
}

#[test]
fn a_replayed_event_changes_nothing() {
    let (mut bram, ailsa) = scene();
    let first = message(&sealed(&ailsa.keys, &report(&ailsa)));
    assert!(bram.hear(&first));
    bram.rig.play_turn::<Moai>(bram.page, &bram.table);
    let before = bram.state();
    assert!(!bram.hear(&first));
    assert_eq!(bram.state(), before);
}

#[test]
fn a_later_version_changes_nothing_but_is_noticed() {
    let (mut bram, ailsa) = scene();
    let mut later = report(&ailsa);
    later["version"] = 3.into();
    let before = bram.state();
    bram.hear(&message(&sealed(&ailsa.keys, &later)));
    assert!(bram.rig.status(bram.page, &bram.table).needs_update);
    assert_eq!(bram.state(), before);
}

#[test]
fn a_stored_table_that_is_damaged_is_refused() {
    let text = scene().1.stored().text();
    let restore = |text: &str| Table::<Moai>::restore(Stored::read(text)?);
    assert!(restore(&text).is_some());
    for (sound, damaged) in [
        (r#""version":2"#, r#""version":3"#),
        (r#""turn":[]"#, r#""turn":[99999]"#),
        (r#""key":""#, r#""key":"x"#),
    ] {
        assert!(restore(&text.replace(sound, damaged)).is_none(), "{damaged}");
    }
}
