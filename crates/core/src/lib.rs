//! What Cairn's games share: the [`Game`] trait, seats, seeded chance, records and links.
//!
//! A game is a [`Record`]: a [`Header`] and moves, chance included. Every position follows from
//! replaying them, and code that is generic over [`Game`] serves each game alike.
//!
//! ```
//! use cairn_core::{Game, Next, Random, Record, Seed};
//! use cairn_glen_more::GlenMore;
//!
//! /// Plays to the end, with the seed's luck and random choices.
//! fn play_out<G: Game>(record: &mut Record<G>, seed: Seed) {
//!     let mut random = Random::new(1);
//!     while record.position().next() != Next::Over {
//!         let position = record.position();
//!         let choice = || *random.choose(&position.legal_moves()).unwrap();
//!         record.play(position.chance_move(seed).unwrap_or_else(choice)).unwrap();
//!     }
//! }
//!
//! let header = "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy\nseed 7";
//! let mut record: Record<GlenMore> = header.parse().unwrap();
//! play_out(&mut record, Seed(7));
//! assert!(!record.position().winners().is_empty());
//!
//! // The text of a `.cairn` file and a link each hold the whole game.
//! assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
//! let link = record.link("https://ailsa.example/cairn/");
//! assert_eq!(Record::read_link(&link), Ok(record));
//! ```

mod bot;
mod chance;
mod game;
mod header;
mod kept;
mod message;
mod options;
mod packed;
mod player;
mod record;
mod seat;
mod spelling;
mod text;

pub use bot::{Bot, Rung};
pub use chance::{Random, Seed};
pub use game::{Game, Next};
pub use header::{Header, Name};
pub use kept::Kept;
pub use message::{Argument, Message};
pub use options::{Gift, HeadStart, Options};
pub use packed::{
    Link, LinkText, LinkedPlace, PackedRecord, Packer, Sealed, Unpacked, checksum, digits,
};
pub use player::{Names, Player, PlayerKind};
pub use record::{Record, Replayed, Resignation, common_length};
pub use seat::{BySeat, MAX_SEATS, PlayerCount, Seat};
pub use spelling::SpeltPlayer;
pub use text::{
    HeaderText, LATEST_VERSION, Line, MAX_INPUT_BYTES, MAX_MOVES, ReadError, RecordText,
    decode_text, ids_near, not_plain_text, spoiled_record, whole_number,
};
