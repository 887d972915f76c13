use crate::{Invitation, read_relays};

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
