//! Games in few characters: every kind of link, and the moves of a save.
//!
//! Both are released formats, described in `docs/formats.md` and pinned by the samples under
//! `tests/formats/`. What a version writes never changes, and every later Cairn reads it.

pub mod digits;
mod fields;
mod game_link;
mod link;
mod own_rules;
mod pasted;
mod save;
mod seal;

pub use game_link::LinkText;
pub use link::{Link, LinkedPlace};
pub use save::{PackedRecord, Packer, Unpacked};
pub use seal::Sealed;

use crate::{Game, Record};

static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// CRC-32, as in zip and PNG.
pub fn checksum(text: &str) -> u32 {
    CRC.checksum(text.as_bytes())
}

impl<G: Game> Record<G> {
    /// Tells the first `count` moves from any others: their [`checksum`], a line for each.
    pub fn course(&self, count: usize) -> u32 {
        self.courses().take(count.saturating_add(1)).last().unwrap_or_default()
    }

    /// The [course](Self::course) before the first move, and after each.
    pub fn courses(&self) -> impl Iterator<Item = u32> {
        let mut digest = CRC.digest();
        std::iter::once(checksum("")).chain(self.moves().iter().map(move |mv| {
            digest.update(format!("{mv}\n").as_bytes());
            digest.clone().finalize()
        }))
    }
}
