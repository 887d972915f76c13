//! Which addresses may be relays.

use cairn_core::{Message, message};

const MOST_RELAYS: usize = 6;
const LONGEST_ADDRESS: usize = 90;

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
        let refusal = || {
            let shown = address.chars().filter(|letter| !letter.is_control()).take(LONGEST_ADDRESS);
            message!("live-relay-address", address = shown.collect::<String>())
        };
        let relay = plain_form(address, is_page_on_loopback).ok_or_else(refusal)?;
        if !relays.contains(&relay) {
            relays.push(relay);
        }
        if relays.len() > MOST_RELAYS {
            return Err(message!("live-relays-too-many", limit = MOST_RELAYS));
        }
    }
    Ok(relays)
}

/// Allows so few characters that a browser cannot read another host out of it than a person does.
fn plain_form(address: &str, is_page_on_loopback: bool) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (scheme, authority) = (scheme.to_ascii_lowercase(), authority.to_ascii_lowercase());
    let (host, port) = authority.split_once(':').unwrap_or((&authority, "443"));
    let is_made_of = |text: &str, marks: &[u8]| {
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
    };
    let is_local = is_page_on_loopback && matches!(host, "127.0.0.1" | "localhost");
    let is_sound = (scheme == "wss" || scheme == "ws" && is_local)
        && address.len() <= LONGEST_ADDRESS
        && !host.is_empty()
        && is_made_of(host, b".-")
        && is_made_of(port, b"")
        && port.parse::<u16>().is_ok()
        && is_made_of(path, b"/._-");
    is_sound.then(|| format!("{scheme}://{authority}{}", if path == "/" { "" } else { path }))
}
