//! What can be worked out again. It is in no backup, and gives way to anything that needs its room.

use crate::shelf::CACHE_PREFIX;
use crate::{Device, Library};

const MOST_CACHED: usize = 20;
/// The digits of any time, and the space after them.
const TIME_LENGTH: usize = 21;

/// A value is the time of writing, a space and the text.
pub(crate) fn time_and_text(value: &str) -> Option<(u64, &str)> {
    let (time, text) = value.split_once(' ')?;
    Some((time.parse().ok()?, text))
}

impl<D: Device> Library<D> {
    /// Stores `text` if there is room. Only the latest few stay.
    pub fn cache(&self, name: &str, text: &str) {
        let device = &self.shelf.device;
        let _ = device.set(&format!("{CACHE_PREFIX}{name}"), &format!("{} {text}", device.now()));
        let mut all = device.heads(CACHE_PREFIX, TIME_LENGTH);
        all.sort_by_key(|(_, head)| time_and_text(head).map(|(time, _)| time));
        all.iter().rev().skip(MOST_CACHED).for_each(|(name, _)| device.remove(name));
    }

    pub fn cached(&self, name: &str) -> Option<String> {
        let value = self.shelf.device.get(&format!("{CACHE_PREFIX}{name}"))?;
        time_and_text(&value).map(|(_, text)| text.to_owned())
    }
}
