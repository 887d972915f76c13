//! The finished games that have not been looked through for stars and achievements.

use std::collections::BTreeSet;

use cairn_core::checksum;
use cairn_library::{Device, Key, Library, Listed, Summary};

use crate::achievements::{note_achievements, note_feats};
use crate::attempts::stars_of;

/// A cached value, so losing it only costs time. A new achievement needs a new name here.
const EXAMINED: &str = "examined-1";

pub struct Backlog {
    /// The earliest last, each with its mark.
    waiting: Vec<(Key, u32)>,
    examined: BTreeSet<u32>,
}

impl Backlog {
    /// It replays no game. One that is nobody's so far is left for when it is claimed.
    pub fn of<D: Device>(library: &Library<D>) -> Self {
        let cached = library.cached(EXAMINED).unwrap_or_default();
        let known: BTreeSet<u32> = cached.split(' ').filter_map(|it| it.parse().ok()).collect();
        let (journal, mut waiting, mut examined) = (library.journal(), Vec::new(), BTreeSet::new());
        let counts = |save: Summary| save.is_challenge || save.result_in(&journal).is_some();
        for Listed { key, updated, .. } in library.list().into_iter().filter(|save| save.is_over) {
            let mark = checksum(&format!("{key} {}", updated.unwrap_or(0)));
            if known.contains(&mark) {
                examined.insert(mark);
            } else if library.summary(&key).is_some_and(counts) {
                waiting.push((key, mark));
            }
        }
        Self { waiting, examined }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The earliest game that waits, which is then taken as examined.
    pub fn take(&mut self) -> Option<Key> {
        let (key, mark) = self.waiting.pop()?;
        self.examined.insert(mark);
        Some(key)
    }

    /// Keeps how far it has come, unless what was found is only in memory.
    pub fn remember<D: Device>(&self, library: &Library<D>) {
        if library.refusal().is_none() {
            let marks: Vec<String> = self.examined.iter().map(u32::to_string).collect();
            library.cache(EXAMINED, &marks.join(" "));
        }
    }
}

/// Writes what the finished game under `key` has earned into the journal.
pub fn examine<D: Device>(library: &Library<D>, key: &Key) {
    if let Some(save) = library.summary(key).filter(Summary::is_over) {
        library.note(stars_of(library, &save));
        note_feats(library, &save);
        note_achievements(library, save.game_ref());
    }
}
