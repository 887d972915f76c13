//! Names what an editor has done to a file that cannot be read.

use super::lines::{decode_text, statements};
use super::{LATEST_VERSION, ReadError};
use crate::{Message, message};

/// How other kinds of file start, in lower case.
const SIGNATURES: [(&[u8], &str); 10] = [
    (b"{\\rtf", "RTF"),
    (b"rtfd", "RTF"),
    (b"%pdf-", "PDF"),
    (b"pk\x03\x04", "DOCX/ODT/Pages/ZIP"),
    (b"\xd0\xcf\x11\xe0", "DOC"),
    (b"bplist", "Web Archive"),
    (b"<!doctype html", "HTML"),
    (b"<html", "HTML"),
    (b"<meta ", "HTML"),
    (b"<?xml", "XML"),
];

/// Why `bytes` cannot be read, if they start like a document of another kind than plain text.
pub fn not_plain_text(bytes: &[u8]) -> Option<Message> {
    let start = &bytes[..bytes.len().min(256)];
    let text = decode_text(start).to_ascii_lowercase();
    let text = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    let raw = start.to_ascii_lowercase();
    let found = |(mark, _): &(&[u8], _)| raw.starts_with(mark) || text.as_bytes().starts_with(mark);
    let (_, format) = SIGNATURES.into_iter().find(found)?;
    Some(message!("input-not-plain-text", format = format))
}

/// Why no record was found in `bytes`, if they hold what is left of one.
pub fn spoiled_record(bytes: &[u8]) -> Option<ReadError> {
    let text = decode_text(bytes);
    // As UTF-16 or UTF-32 looks when it is read as UTF-8.
    if text.contains('\0') && text.replace('\0', "").contains("cairn") {
        return Some(message!("input-bad-encoding").into());
    }
    let mut lines = statements(&text).peekable();
    while let Some(line) = lines.next() {
        let after = |version| line.plain.split_once(&format!("cairn {version}"));
        let Some((_, rest)) = (1..=LATEST_VERSION).find_map(after) else { continue };
        if rest.contains("game ") && rest.contains("seat ") {
            return Some(line.refuse(message!("record-lines-joined")));
        }
        if lines.peek().is_some_and(|next| next.plain.contains("game ")) {
            return Some(line.refuse(message!("record-first-line-altered")));
        }
    }
    None
}
