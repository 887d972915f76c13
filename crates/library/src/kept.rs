//! Small values beside the saves: those that backups carry, and those that can be made again.

use std::collections::BTreeMap;

use crate::{Device, Key, Library};

/// Then comes a name. The value is the time of writing, a space and the text.
const KEPT_PREFIX: &str = "cairn.kept.1.";
/// The same for what gives way to any save.
pub(crate) const CACHE_PREFIX: &str = "cairn.cache.1.";
const MOST_CACHED: usize = 20;
/// The digits of any time, and the space after them.
const TIME_LENGTH: usize = 21;
const LONGEST_NAME: usize = 100;

fn time_and_text(value: &str) -> Option<(u64, &str)> {
    let (time, text) = value.split_once(' ')?;
    Some((time.parse().ok()?, text))
}

fn text(value: String) -> Option<String> {
    time_and_text(&value).map(|(_, text)| text.to_owned())
}

impl Key {
    /// The name of a kept value that goes when this save leaves the bin.
    #[doc(hidden)]
    pub fn kept_name(&self, part: &str) -> String {
        format!("game.{self}.{part}")
    }
}

#[doc(hidden)]
impl<D: Device> Library<D> {
    /// Stores `text`, or holds it for this visit if the store refuses. Backups carry it, and of two
    /// with one name the later stands.
    pub fn keep(&self, name: &str, text: &str) {
        // Later than the last even if this device's clock is behind.
        let after_last = self.time_of_kept(name).map_or(0, |last| last.saturating_add(1));
        let time = self.shelf.device.now().max(after_last);
        self.shelf.put_aside(&format!("{KEPT_PREFIX}{name}"), format!("{time} {text}"));
    }

    pub fn kept(&self, name: &str) -> Option<String> {
        text(self.shelf.aside(&format!("{KEPT_PREFIX}{name}"))?)
    }

    /// The whole names that start with `prefix`, in order, each with its text.
    pub fn kept_under(&self, prefix: &str) -> Vec<(String, String)> {
        let values = self.kept_values(prefix).into_iter();
        values.filter_map(|(name, value)| Some((name, text(value)?))).collect()
    }

    pub fn forget(&self, name: &str) {
        self.shelf.remove_aside(&format!("{KEPT_PREFIX}{name}"));
    }

    /// Stores what can be worked out again, if there is room. Only the latest few stay.
    pub fn cache(&self, name: &str, text: &str) {
        let device = &self.shelf.device;
        let _ = device.set(&format!("{CACHE_PREFIX}{name}"), &format!("{} {text}", device.now()));
        let mut all = device.heads(CACHE_PREFIX, TIME_LENGTH);
        all.sort_by_key(|(_, head)| time_and_text(head).map(|(time, _)| time));
        all.iter().rev().skip(MOST_CACHED).for_each(|(name, _)| device.remove(name));
    }

    pub fn cached(&self, name: &str) -> Option<String> {
        text(self.shelf.device.get(&format!("{CACHE_PREFIX}{name}"))?)
    }

    /// By name, just as they are stored.
    pub(crate) fn kept_values(&self, prefix: &str) -> BTreeMap<String, String> {
        let names = self.shelf.aside_names(&format!("{KEPT_PREFIX}{prefix}")).into_iter();
        names
            .filter_map(|name| {
                Some((name[KEPT_PREFIX.len()..].to_owned(), self.shelf.aside(&name)?))
            })
            .collect()
    }

    /// Takes a backup's value, unless the one here is as late.
    pub(crate) fn merge_kept(&self, name: &str, value: String) {
        let time = time_and_text(&value).map(|(time, _)| time);
        if name.len() <= LONGEST_NAME && time > self.time_of_kept(name) {
            self.shelf.put_aside(&format!("{KEPT_PREFIX}{name}"), value);
        }
    }

    pub(crate) fn forget_game(&self, key: &Key) {
        self.kept_values(&key.kept_name("")).keys().for_each(|name| self.forget(name));
    }

    fn time_of_kept(&self, name: &str) -> Option<u64> {
        time_and_text(&self.shelf.aside(&format!("{KEPT_PREFIX}{name}"))?).map(|(time, _)| time)
    }
}
