//! Which addresses may be relays and notification servers.

use cairn_core::{Message, message};
use data_encoding::HEXLOWER;

pub(crate) const MOST_RELAYS: usize = 6;
const LONGEST_ADDRESS: usize = 90;
const TOPIC_PREFIX: &str = "cairn-";
const TOPIC_BYTES: usize = 12;

/// The relays in a list that a person wrote: addresses between spaces or commas, and `#` comments.
pub fn read_relays(text: &str, is_page_on_loopback: bool) -> Result<Vec<String>, Message> {
    let lines = text.lines().filter_map(|line| line.split('#').next());
    let words = lines.flat_map(|line| line.split(|gap: char| gap.is_whitespace() || gap == ','));
    checked(words.filter(|word| !word.is_empty()), is_page_on_loopback)
}

/// Each address once, with its scheme and host in lower case.
pub(crate) fn checked<'a>(
    addresses: impl Iterator<Item = &'a str>,
    is_page_on_loopback: bool,
) -> Result<Vec<String>, Message> {
    let mut relays = Vec::new();
    for address in addresses {
        let relay = plain_form(address, "ws", is_page_on_loopback)
            .ok_or_else(|| message!("live-relay-address", address = excerpt(address)))?;
        if !relays.contains(&relay) {
            relays.push(relay);
        }
        if relays.len() > MOST_RELAYS {
            return Err(message!("live-relays-too-many", limit = MOST_RELAYS));
        }
    }
    Ok(relays)
}

pub(crate) fn is_relay(address: &str, is_page_on_loopback: bool) -> bool {
    plain_form(address, "ws", is_page_on_loopback).is_some_and(|plain| plain == address)
}

/// An ntfy server as a person wrote it. Without a scheme it is `https://`.
pub fn read_ntfy_server(text: &str, is_page_on_loopback: bool) -> Result<String, Message> {
    let text = text.trim().trim_end_matches('/');
    let address = format!("{}{text}", if text.contains("://") { "" } else { "https://" });
    plain_form(&address, "http", is_page_on_loopback)
        .ok_or_else(|| message!("live-ntfy-address", address = excerpt(text)))
}

/// The server of a topic's address. Only Cairn's own kind of topic counts, so that nobody can have
/// a friend's device post to any other path.
pub(crate) fn server_of_topic(address: &str, is_page_on_loopback: bool) -> Option<&str> {
    let (server, topic) = address.rsplit_once('/')?;
    let digits = topic.strip_prefix(TOPIC_PREFIX)?;
    let is_sound = digits.len() == 2 * TOPIC_BYTES
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        && plain_form(server, "http", is_page_on_loopback)? == server;
    is_sound.then_some(server)
}

pub(crate) fn topic_address(server: &str, random: [u8; TOPIC_BYTES]) -> String {
    format!("{server}/{TOPIC_PREFIX}{}", HEXLOWER.encode(&random))
}

/// An address without its scheme, as it is named to people.
pub fn host_of(address: &str) -> &str {
    address.split_once("://").map_or(address, |(_, host)| host)
}

/// A stranger's words, fit to be shown.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(120).collect()
}

/// Allows so few characters that a browser cannot read another host out of it than a person does.
/// `protocol` has to be under TLS, except from loopback to loopback.
fn plain_form(address: &str, protocol: &str, is_page_on_loopback: bool) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (scheme, authority) = (scheme.to_ascii_lowercase(), authority.to_ascii_lowercase());
    let (host, port) = authority.split_once(':').unwrap_or((&authority, "443"));
    let is_made_of = |text: &str, marks: &[u8]| {
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
    };
    let is_local = is_page_on_loopback && matches!(host, "127.0.0.1" | "localhost");
    let is_sound = (scheme.strip_suffix('s') == Some(protocol) || scheme == protocol && is_local)
        && address.len() <= LONGEST_ADDRESS
        && !host.is_empty()
        && is_made_of(host, b".-")
        && is_made_of(port, b"")
        && port.parse::<u16>().is_ok()
        && is_made_of(path, b"/._-");
    is_sound.then(|| format!("{scheme}://{authority}{}", if path == "/" { "" } else { path }))
}
