//! The frame of a fragment that carries data: a mark, the version, the body's length, the body,
//! and the body's check. It tells where a link ends, and whether all of it has arrived.

use super::checksum;
use super::digits::{fixed, value};
use super::pasted::Rest;
use crate::{LATEST_VERSION, Message, message};

const LENGTH_WIDTH: usize = 3;
/// Several times what the longest game with the longest names takes.
const LONGEST_BODY: usize = 8000;

/// What a fragment holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed {
    /// From 1 to 9.
    pub version: u8,
    /// Letters and digits.
    pub body: String,
}

impl Sealed {
    /// Whether a link can hold it.
    pub fn fits(&self) -> bool {
        self.body.len() <= LONGEST_BODY
    }
}

/// How one kind of link is framed.
pub(super) struct Seal {
    pub mark: &'static str,
    latest_version: u8,
    spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// The length and the check are in base 62.
    Short,
    /// Letter case means nothing, so the length is decimal and the check hexadecimal.
    Caseless,
}

impl Seal {
    pub(super) const GAME: Self =
        Self { mark: "cairn", latest_version: LATEST_VERSION, spelling: Spelling::Short };
    pub(super) const INVITATION: Self =
        Self { mark: "table", latest_version: 2, spelling: Spelling::Caseless };
    pub(super) const SET: Self =
        Self { mark: "moaibox", latest_version: 1, spelling: Spelling::Short };
    pub(super) const DEAL: Self =
        Self { mark: "deal", latest_version: 1, spelling: Spelling::Short };

    pub(super) fn write(&self, Sealed { version, body }: &Sealed) -> String {
        let length = match self.spelling {
            Spelling::Short => fixed(body.len() as u64, LENGTH_WIDTH),
            Spelling::Caseless => format!("{:0LENGTH_WIDTH$}", body.len()),
        };
        format!("{}{version}{length}{body}{}", self.mark, self.check(body))
    }

    /// Reads from the mark to the end of the check.
    pub(super) fn read(&self, rest: &mut Rest<'_>) -> Result<Sealed, Message> {
        let take = |rest: &mut Rest<'_>, count| {
            let taken = rest.take(count).ok_or_else(cut)?;
            Ok::<_, Message>(match self.spelling {
                Spelling::Short => taken.to_owned(),
                Spelling::Caseless => taken.to_ascii_lowercase(),
            })
        };
        if !rest.skip(self.mark) {
            return Err(if self.mark.starts_with(rest.unbroken()) { cut() } else { altered() });
        }
        let version = take(rest, 1)?.parse().ok().filter(|&it| it > 0).ok_or_else(altered)?;
        if version > self.latest_version {
            return Err(message!("link-later-version"));
        }
        let length = self.length(&take(rest, LENGTH_WIDTH)?).ok_or_else(altered)?;
        if rest.unbroken().len() > LONGEST_BODY + self.check("").len() {
            return Err(message!("link-too-long"));
        }
        let body = take(rest, Some(length).filter(|&it| it <= LONGEST_BODY).ok_or_else(altered)?)?;
        let check = self.check(&body);
        if take(rest, check.len())? != check || !rest.unbroken().is_empty() {
            return Err(altered());
        }
        Ok(Sealed { version, body })
    }

    fn length(&self, text: &str) -> Option<usize> {
        match self.spelling {
            Spelling::Short => value(text.as_bytes()).map(|length| length as usize),
            Spelling::Caseless => text.parse().ok(),
        }
    }

    fn check(&self, body: &str) -> String {
        match self.spelling {
            Spelling::Short => fixed(checksum(body).into(), 3),
            Spelling::Caseless => format!("{:08x}", checksum(body)),
        }
    }
}

pub(super) fn cut() -> Message {
    message!("link-cut")
}

pub(super) fn altered() -> Message {
    message!("link-altered")
}
