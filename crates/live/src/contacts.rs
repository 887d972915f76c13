//! The hosts that were named to this device's owner, and the owner's own ntfy topic.

use std::collections::BTreeMap;

use cairn_library::{Device, Library};

use crate::address::{server_of_topic, topic_address};

/// Addresses, between spaces.
const NAMED_RELAYS: &str = "cairn.relays-seen.1";
/// The topic's address. The owner's backup carries it.
pub(crate) const TOPIC: &str = "cairn.table.ntfy.1";
/// JSON: for each server that a friend uses, whether this device may post to it.
const SERVERS: &str = "cairn.ntfy-servers.1";
const MOST_NAMED_RELAYS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contacts {
    pub(crate) named_relays: Vec<String>,
    /// Where the owner wants to be told of their turn.
    pub topic: Option<String>,
    /// Whether this device may post to each server that was named to its owner.
    pub servers: BTreeMap<String, bool>,
}

impl Contacts {
    pub fn read<D: Device>(library: &Library<D>) -> Self {
        let text = |key| library.kept(key).unwrap_or_default();
        Self {
            named_relays: text(NAMED_RELAYS).split_whitespace().map(str::to_owned).collect(),
            topic: library.kept(TOPIC).filter(|topic| server_of_topic(topic, true).is_some()),
            servers: serde_json::from_str(&text(SERVERS)).unwrap_or_default(),
        }
    }

    pub fn were_named(&self, relays: &[String]) -> bool {
        relays.iter().all(|relay| self.named_relays.contains(relay))
    }

    /// If storage refuses, they are named again the next time.
    pub(crate) fn note_named<D: Device>(library: &Library<D>, relays: &[String]) {
        let mut named = Self::read(library).named_relays;
        named.retain(|relay| !relays.contains(relay));
        named.extend_from_slice(relays);
        let latest = &named[named.len().saturating_sub(MOST_NAMED_RELAYS)..];
        let _ = library.offer(NAMED_RELAYS, &latest.join(" "));
    }

    /// Makes a topic on `server`, which comes from [`read_ntfy_server`](crate::read_ntfy_server).
    pub fn turn_on<D: Device>(library: &Library<D>, server: &str, random: [u8; 12]) {
        // The library tells of what is only in memory.
        let _ = library.keep(TOPIC, &topic_address(server, random));
        Self::answer(library, server, true);
    }

    pub fn turn_off<D: Device>(library: &Library<D>) {
        library.forget(TOPIC);
    }

    /// Notes whether this device may post to a friend's `server`.
    pub fn answer<D: Device>(library: &Library<D>, server: &str, is_allowed: bool) {
        let mut servers = Self::read(library).servers;
        servers.insert(server.to_owned(), is_allowed);
        let _ = library.keep(SERVERS, &serde_json::to_string(&servers).expect("plain data"));
    }

    pub(crate) fn may_post_to(&self, topic: &str, is_page_on_loopback: bool) -> bool {
        let server = server_of_topic(topic, is_page_on_loopback);
        server.is_some_and(|server| self.servers.get(server) == Some(&true))
    }
}
