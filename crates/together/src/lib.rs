//! One game on several devices, which leave it for each other on Nostr relays.
//!
//! There is no browser, clock or socket here: messages and the time go into a `Client`, and
//! commands for the sockets come out. Only Cairn's page uses these items, and they may change.
//! What stays is the formats, which `docs/protocol.md` describes.

mod address;
mod client;
mod envelope;
mod invitation;
mod presence;
mod relay;
mod replay;
mod shared;
mod status;
mod table;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use {
    address::read_relays,
    client::Client,
    invitation::{Invitation, find_invitation},
    relay::{Command, Reach},
    status::{Delivery, Status},
    table::{Notice, Occupant, Place, Stored, Table, UndoRequest},
};

/// Milliseconds since 1970, by this device's clock, which may be wrong.
type Time = u64;

const SECOND: Time = 1000;
