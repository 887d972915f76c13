//! The `.cairn` text form of a record. `docs/formats.md` describes it.

mod draft;
mod error;
mod header;
mod invisible;
mod lines;
mod near;
mod own_rules;
mod read;
mod spoiled;
mod write;

pub use error::{Line, ReadError};
pub use header::HeaderText;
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
const HEAD_START: &str = "head-start";
const SET: &str = "set";

/// The number that `word` spells in digits alone, or the greatest if it is greater still.
pub fn whole_number(word: &str) -> Option<u64> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u64::MAX))
}
