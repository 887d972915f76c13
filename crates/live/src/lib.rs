//! Games on several devices, which leave them for each other on Nostr relays.
//!
//! [`Tables`] owns all of a device's live tables. There is no browser, clock or socket here: what
//! people do and what relays say goes in, with the device's library, and errands come out.
//! Only Cairn's page uses these items, and they may change. What stays is the formats, which
//! `docs/protocol.md` describes.

mod address;
mod client;
mod contacts;
mod envelope;
mod games;
mod invitation;
mod listing;
mod presence;
mod relay;
mod replay;
mod shared;
mod status;
mod table;
mod tables;
#[cfg(test)]
mod tests;

pub use {
    address::{host_of, read_ntfy_server, read_relays},
    client::{Action, Play, Thought},
    contacts::Contacts,
    games::LiveGame,
    invitation::Invitation,
    listing::Listing,
    relay::{Command, Reach},
    status::{Delivery, Freshness, RelayState, Standing, Status, Turn},
    table::{Notice, Occupant, Place, SeatChoice, Table, UndoRequest},
    tables::{Errand, Opening, SocketNews, Tables},
};

/// Milliseconds since 1970, by this device's clock, which may be wrong.
pub type Time = u64;

const SECOND: Time = 1000;
const MINUTE: Time = 60 * SECOND;
const HOUR: Time = 60 * MINUTE;
const DAY: Time = 24 * HOUR;

/// For fields that are left out of JSON while they have nothing to say.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
