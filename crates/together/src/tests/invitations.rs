use cairn_moai::Moai;

use super::invitation;
use crate::{Invitation, find_invitation, read_relays};

fn refusal(text: &str) -> String {
    Invitation::read(text, false).unwrap_err().key.into_owned()
}

#[test]
fn an_invitation_is_read_as_people_paste_it() {
    let fragment = invitation::<Moai>().fragment();
    let (start, end) = fragment.split_at(30);
    for text in [
        fragment.clone(),
        fragment.to_uppercase(),
        format!("Come to table 1! (https://example.org/table1/#{fragment}). See you"),
        format!("https://example.org/?utm=1%23{fragment} and then some words"),
        format!("> <https://example.org/#{start}\r\n> {end}>"),
        format!("\u{feff}“{start}\u{200b}{end}”"),
        format!("#{start} was cut, so here it is again: #{fragment}"),
    ] {
        assert_eq!(Invitation::read(&text, false), Ok(invitation::<Moai>()), "{text}");
    }
}

#[test]
fn a_damaged_invitation_is_refused_with_its_cause() {
    let fragment = invitation::<Moai>().fragment();
    for end in 6..fragment.len() {
        assert_eq!(refusal(&fragment[..end]), "live-invitation-cut");
        let other = if &fragment[end..=end] == "2" { "3" } else { "2" };
        let altered = format!("{}{other}{}", &fragment[..end], &fragment[end + 1..]);
        assert!(["live-invitation-altered", "live-invitation-cut"].contains(&&*refusal(&altered)));
    }
    assert_eq!(refusal(&fragment.replacen("table1", "table2", 1)), "live-invitation-later-version");
    assert_eq!(refusal("a comfortable table for 4, é"), "live-invitation-not-found");
    assert!(find_invitation(&"#table1".repeat(100_000)).is_some());
}

#[test]
fn only_secure_relays_may_be_named_or_loopback_from_loopback() {
    let read = |relay: &str, is_page_on_loopback| {
        let fragment = Invitation::new([0; 16], "moai", vec![relay.to_owned()]).fragment();
        Invitation::read(&fragment, is_page_on_loopback).is_ok()
    };
    for relay in ["wss://relay.example", "wss://relay.example:444/a/b"] {
        assert!(read(relay, false), "{relay}");
    }
    for relay in ["ws://127.0.0.1:7000", "ws://localhost"] {
        assert!(read(relay, true) && !read(relay, false), "{relay}");
    }
    for relay in [
        "ws://relay.example",
        "https://relay.example",
        "ws://127.0.0.1.relay.example",
        "ws://localhost:1@relay.example",
        "wss://one.example@other.example",
        "wss://one.example\\other.example",
        "wss://<b>.example",
        "wss://relay.example:99999",
        "wss://",
    ] {
        assert!(!read(relay, true), "{relay}");
    }
}

#[test]
fn a_list_of_relays_is_read_as_people_write_it() {
    let list = "# mine\r\nWSS://One.example/, wss://two.example # slow\n\n wss://one.example";
    assert_eq!(read_relays(list, false).unwrap(), ["wss://one.example", "wss://two.example"]);
    let many: String = (0..7).map(|relay| format!("wss://{relay}.example ")).collect();
    assert_eq!(read_relays(&many, false).unwrap_err().key, "live-relays-too-many");
    assert!(!read_relays(include_str!("../../../../relays.txt"), false).unwrap().is_empty());
}
