//! An entry as a line of text: its checksum, a full stop, and the entry in base 64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use cairn_core::checksum;

use crate::Entry;

const CHECK_LENGTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Entry(Entry),
    /// Sound, but of a later Cairn. It is kept and passed on.
    Unknown(String),
    Damaged(String),
}

impl Line {
    /// The lines of `text`. A damaged line break costs neither of its neighbours.
    pub fn all_in(text: &str) -> Vec<Self> {
        let mut lines = Vec::new();
        for line in text.split('\n').map(str::trim).filter(|line| !line.is_empty()) {
            let mut rest = line;
            while let Some((first, others)) = split_joined(rest) {
                lines.push(Self::read(first));
                rest = others;
            }
            lines.push(Self::read(rest));
        }
        lines
    }

    fn read(line: &str) -> Self {
        let Some(body) = sound_body(line) else { return Self::Damaged(line.to_owned()) };
        let bytes = BASE64.decode(body).unwrap_or_default();
        match postcard::take_from_bytes(&bytes) {
            Ok((entry, [])) => Self::Entry(entry),
            _ => Self::Unknown(line.to_owned()),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Entry(entry) => {
                let body =
                    BASE64.encode(postcard::to_allocvec(entry).expect("an entry is plain data"));
                format!("{:08x}.{body}", checksum(&body))
            }
            Self::Unknown(line) | Self::Damaged(line) => line.clone(),
        }
    }
}

fn sound_body(line: &str) -> Option<&str> {
    let (check, body) = line.split_once('.')?;
    (!body.is_empty() && u32::from_str_radix(check, 16) == Ok(checksum(body))).then_some(body)
}

/// Two lines with something else than a line break between them, if either is sound.
fn split_joined(line: &str) -> Option<(&str, &str)> {
    // The character in place of the line break may be a full stop too.
    line.match_indices('.').skip(1).take(2).find_map(|(stop, _)| {
        let (before, rest) = line.split_at_checked(stop.checked_sub(CHECK_LENGTH)?)?;
        let without_last = before.strip_suffix(|_| true)?;
        let first = [before, without_last].into_iter().find(|first| sound_body(first).is_some());
        first.or(sound_body(rest).map(|_| before)).map(|first| (first, rest))
    })
}
