//! A set as a link: its name, and how it differs from the standard one (`docs/formats.md`).

use cairn_core::digits::{Reader, Writer};
use cairn_core::{Link, Message, Name, Sealed, message};
use cairn_moai::Numbers;

use crate::OwnSet;

impl OwnSet {
    pub fn link(&self) -> Link {
        let mut out = Writer::default();
        out.put_name(&Name::new(&self.name).unwrap_or_default());
        out.put_digits(&self.numbers.changes());
        Link::Set(Sealed { version: 1, body: out.finish() })
    }

    /// The set in a [`Link::Set`], under a new `id`. It may be one that makes no game yet.
    pub fn from_link(link: &Sealed, id: u64) -> Result<Self, Message> {
        let read = || {
            let mut from = Reader::new(&link.body)?;
            let name = from.take_name()?;
            let numbers = Numbers::STANDARD.changed_by(&from.take_digits())?;
            from.is_used_up().then(|| Self::new(id, name.as_str().to_owned(), numbers))
        };
        read().ok_or(message!("link-other-rules"))
    }
}
