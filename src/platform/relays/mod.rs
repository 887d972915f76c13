//! What a live table needs of the browser: its relays, their sockets, and a place in storage.

mod sockets;
mod tables;

use leptos::prelude::window;
pub(crate) use sockets::{SocketNews, Sockets};
pub(crate) use tables::*;

const SHIPPED: &str = include_str!("../../../relays.txt");

pub(crate) fn shipped() -> Vec<String> {
    cairn_together::read_relays(SHIPPED, is_on_loopback()).unwrap_or_default()
}

/// Only such a page may use a relay on loopback without TLS.
pub(crate) fn is_on_loopback() -> bool {
    matches!(window().location().hostname().as_deref(), Ok("127.0.0.1" | "localhost"))
}
