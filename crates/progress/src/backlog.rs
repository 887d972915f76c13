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

    /// Writes what the earliest game that waits has earned into the journal. False if none was
    /// left, or if storage has no room, in which case the game goes on waiting.
    pub fn examine_next<D: Device>(&mut self, library: &Library<D>) -> bool {
        let Some((key, mark)) = self.waiting.last() else { return false };
        let is_stored = library.summary(key).filter(Summary::is_over).is_none_or(|save| {
            library.note(stars_of(library, &save));
            note_feats(library, &save) && note_achievements(library, save.game_ref())
        });
        if is_stored {
            self.examined.insert(*mark);
            self.waiting.pop();
        }
        is_stored
    }

    /// Keeps how far it has come, unless some stars may be only in memory.
    pub fn remember<D: Device>(&self, library: &Library<D>) {
        if library.refusal().is_none() {
            let marks: Vec<String> = self.examined.iter().map(u32::to_string).collect();
            library.cache(EXAMINED, &marks.join(" "));
        }
    }
}
