//! Nothing but a sound event of this table, from someone with its invitation, changes anything.

use cairn_core::{Bot, PlayerKind};
use cairn_moai::Moai;
use serde_json::{Value, json};

use super::network::MemoryRelay;
use super::relays::run;
use super::{START, Tested, play_turn, seated};
use crate::envelope::{Event, Keys};
use crate::{Client, Invitation, SECOND, Table};

/// Bram's connected device, and Ailsa's, with a move that he has not heard of.
fn scene() -> (Client<Moai>, Table<Moai>) {
    let [mut ailsa, bram] = seated::<Moai, 2>(&[]);
    let mut clients = [Client::new(bram, START)];
    run(&mut clients, &mut MemoryRelay::default(), &mut START.clone(), 1);
    play_turn(&mut ailsa, 0);
    let [bram] = clients;
    (bram, ailsa)
}

fn report(table: &Table<Moai>) -> Value {
    json!({ "version": 1, "here": true, "table": table.shared })
}

fn sealed(keys: &Keys, report: &Value) -> Event {
    keys.seal(report.to_string().into_bytes(), START / SECOND)
}

fn message(event: &Event) -> String {
    json!(["EVENT", "table", event]).to_string()
}

/// None of `messages` changes the table, which the sound event then does.
fn assert_refused(
    mut bram: Client<Moai>,
    ailsa: &Table<Moai>,
    messages: impl IntoIterator<Item = String>,
) {
    let before = bram.table.stored();
    for message in messages {
        assert!(!bram.hear(0, &message, START), "{message}");
        assert_eq!((bram.table.stored(), bram.present().len()), (before.clone(), 0), "{message}");
    }
    assert!(bram.hear(0, &message(&sealed(&ailsa.keys, &report(ailsa))), START));
    assert_eq!(bram.table.record(), ailsa.record());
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
        ["null", "[]", r#"["EVENT","table",7]"#, r#"["OK","1",true]"#, r#"["NOTICE","é"]"#];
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
    ];
    let broken = changes.map(|(path, value)| {
        let mut report = report(&ailsa);
        *report["table"].pointer_mut(path).unwrap() = value;
        message(&sealed(&ailsa.keys, &report))
    });
    assert_refused(bram, &ailsa, broken);
}

#[test]
fn a_replayed_event_changes_nothing() {
    let (mut bram, ailsa) = scene();
    let first = message(&sealed(&ailsa.keys, &report(&ailsa)));
    assert!(bram.hear(0, &first, START));
    play_turn(&mut bram.table, 0);
    let (before, later) = (bram.table.stored(), START + 999 * SECOND);
    assert!(!bram.hear(0, &first, later));
    bram.poll(later);
    assert_eq!((bram.table.stored(), bram.present().len()), (before, 0));
}

#[test]
fn a_later_version_changes_nothing_but_is_noticed() {
    let (mut bram, ailsa) = scene();
    let mut later = report(&ailsa);
    later["version"] = 2.into();
    let before = bram.table.stored();
    bram.hear(0, &message(&sealed(&ailsa.keys, &later)), START);
    assert!(bram.status().needs_update);
    assert_eq!(bram.table.stored(), before);
}

#[test]
fn a_stored_table_that_is_damaged_is_refused() {
    let text = scene().1.stored().text();
    let restore = |text: &str| Table::restore(crate::Stored::read(text)?, Moai::aids());
    assert!(restore(&text).is_some());
    for (sound, damaged) in [
        (r#""version":1"#, r#""version":2"#),
        (r#""turn":[]"#, r#""turn":[99999]"#),
        (r#""key":""#, r#""key":"x"#),
    ] {
        assert!(restore(&text.replace(sound, damaged)).is_none(), "{damaged}");
    }
}
