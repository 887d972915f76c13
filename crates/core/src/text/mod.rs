//! The `.cairn` text form of a record. `docs/formats.md` describes it.

mod error;
mod invisible;
mod lines;
mod near;
mod read;
mod spoiled;
mod write;

pub use error::{Line, ReadError};
pub(crate) use invisible::is_invisible;
pub(crate) use lines::decode;
pub use lines::decode_text;
pub use near::ids_near;
pub use read::RecordText;
pub use spoiled::{not_plain_text, spoiled_record};

/// The most bytes that a reader of records or links looks at.
pub const MAX_INPUT_BYTES: usize = 1_000_000;
/// The most moves that a record may have.
pub const MAX_MOVES: usize = 20_000;

/// Of the record, the link and the save alike.
pub const LATEST_VERSION: u8 = 2;

const RESIGN: &str = "resign";
