//! Games in few characters: the link's fragment, and the moves of a save.
//!
//! Both are released formats, described in `docs/formats.md` and pinned by the samples under
//! `tests/formats/`. What version 1 writes never changes, and every later Cairn reads it.

mod digits;
mod fields;
mod link;
mod pasted;
mod save;

pub use link::LinkText;
pub use save::{PackedRecord, Packer, Unpacked};

/// CRC-32, as in zip and PNG.
pub fn checksum(text: &str) -> u32 {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(text.as_bytes())
}
