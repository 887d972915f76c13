//! From bytes, as people save and paste them, to lines in one spelling.

use super::{MAX_INPUT_BYTES, ReadError, is_invisible};
use crate::{Message, message};

pub(crate) struct Decoded {
    pub text: String,
    /// Whether some bytes were no text, and became U+FFFD.
    pub lossy: bool,
}

/// The text in UTF-8, or in UTF-16 with a byte-order mark. What is no text becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> String {
    decode_any_size(bytes).text
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, Message> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(message!("record-too-large"));
    }
    Ok(decode_any_size(bytes))
}

fn decode_any_size(bytes: &[u8]) -> Decoded {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => Decoded {
            text: String::from_utf8_lossy(bytes).into_owned(),
            lossy: str::from_utf8(bytes).is_err(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    Decoded { text: String::from_utf16_lossy(&units), lossy: String::from_utf16(&units).is_err() }
}

/// A line that says something.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    number: usize,
    /// As written, but for quotation marks and space at its start.
    pub written: String,
    /// In lower case, with single spaces, plain minus signs and tight commas, and with no comment
    /// or invisible character.
    pub plain: String,
}

impl Statement {
    pub(super) fn keyword(&self) -> &str {
        first_word(&self.plain).0
    }

    pub(super) fn value(&self) -> &str {
        first_word(&self.plain).1
    }

    /// The second word, in plain letters, and what is written after it.
    pub(super) fn word_and_rest(&self) -> (String, &str) {
        let is_unseen = |mark: char| mark.is_whitespace() || is_invisible(mark);
        let (word, rest) = first_word(first_word(&self.written).1.trim_start_matches(is_unseen));
        (word.replace(is_invisible, "").to_ascii_lowercase(), rest)
    }

    pub(super) fn refuse(&self, cause: Message) -> ReadError {
        ReadError::at(self.number, &self.written, cause)
    }

    /// A closing code fence, or the line above a signature.
    pub(super) fn ends_record(&self) -> bool {
        self.plain == "--" || self.plain.starts_with("```") || self.plain.starts_with("~~~")
    }
}

pub(super) fn statements(text: &str) -> impl Iterator<Item = Statement> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).filter_map(|(line, number)| {
        let written = line.trim_start_matches(|mark: char| {
            mark.is_whitespace() || mark == '>' || is_invisible(mark)
        });
        let plain = plain(written);
        (!plain.is_empty()).then(|| Statement { number, written: written.to_owned(), plain })
    })
}

/// The first word of `text`, and what follows the space after it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn plain(written: &str) -> String {
    let mut plain = String::new();
    let visible = written.split('#').next().unwrap_or_default().replace(is_invisible, "");
    for word in visible.split_whitespace() {
        if !(plain.is_empty() || plain.ends_with(',') || word.starts_with(',')) {
            plain.push(' ');
        }
        plain.extend(word.chars().map(|character| match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
            other => other.to_ascii_lowercase(),
        }));
    }
    plain
}
