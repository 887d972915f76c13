//! A game's title in its downloaded record, as a comment that any reader passes over.

use cairn_core::{Message, decode_text};
use cairn_games::{AnyRecord, Form};

use crate::{Arrival, Device, Key, Library};

const COMMENT: &str = "# title:";

/// The text of a record with `title`, if there is one, as its second line.
pub fn with_title(record: &str, title: &str) -> String {
    match title {
        "" => record.to_owned(),
        _ => record.replacen('\n', &format!("\n{COMMENT} {title}\n"), 1),
    }
}

impl<D: Device> Library<D> {
    /// [`Self::receive`]s the record or link in `bytes`. A game without a title takes the record's.
    pub fn receive_text(&self, bytes: &[u8]) -> Result<(Key, Arrival), Message> {
        let (record, form) = AnyRecord::read_with_form(bytes)?;
        let (key, arrival) = self.receive(record, form);
        let was_never_titled = || {
            let save = self.sound_save(&key);
            save.is_some_and(|save| save.details.titled == 0 && save.details.title.is_empty())
        };
        let text = decode_text(bytes);
        let mut lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches(['>', ' ']));
        if let Some(title) = lines.find_map(|line| line.strip_prefix(COMMENT))
            && form == Form::Record
            && was_never_titled()
        {
            self.rename(&key, title);
        }
        Ok((key, arrival))
    }
}
