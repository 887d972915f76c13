//! What Cairn's games share: the [`Game`] trait, seats, seeded chance, records and links.

mod chance;
mod game;
mod header;
mod message;
mod packed;
mod record;
mod seat;
mod text;

pub use chance::{Random, Seed};
pub use game::{Game, Next, Options};
pub use header::{Bot, Header, Name, Player, PlayerKind};
pub use message::{Argument, Message};
pub use packed::{LinkText, PackedRecord, Packer, Unpacked, checksum};
pub use record::Record;
pub use seat::{BySeat, MAX_SEATS, PlayerCount, Seat};
pub use text::{Line, MAX_INPUT_BYTES, MAX_MOVES, ReadError, RecordText, decode_text};
