//! What live tables need of the browser: their relays' sockets, one tab that leads, ways to tell a
//! person of their turn, and what lists know of them.

pub(crate) mod alerts;
mod leading;
mod sockets;
mod standings;

pub(crate) use leading::ask_to_lead;
use leptos::prelude::{untrack, window};
pub(crate) use sockets::Sockets;
pub(crate) use standings::{LiveState, is_live, list_tables, live_state, set_standings, standings};

use super::settings::setting;

const SHIPPED: &str = include_str!("../../../relays.txt");

pub(crate) fn shipped() -> Vec<String> {
    cairn_live::read_relays(SHIPPED, is_on_loopback()).unwrap_or_default()
}

/// The relays for a new table: those in the settings, or else the shipped ones.
pub(crate) fn usual() -> Result<Vec<String>, cairn_core::Message> {
    let own = untrack(|| {
        setting(|settings| cairn_live::read_relays(&settings.relays, is_on_loopback()))
    })?;
    Ok(if own.is_empty() { shipped() } else { own })
}

/// Only such a page may use a server on loopback without TLS.
pub(crate) fn is_on_loopback() -> bool {
    matches!(window().location().hostname().as_deref(), Ok("127.0.0.1" | "localhost"))
}
