//! Importing a backup, one game at a time, so that a page can show how far it has come.

use std::collections::BTreeMap;

use cairn_core::Message;

use crate::merge::{Change, Family};
use crate::save::{Head, Save};
use crate::{Device, Key, Library, StoreError, backup};

/// How many of a backup's saves met each fate. One that the store refused is in no count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New here, or kept beside a game that went another way.
    pub added: usize,
    /// With more moves, or a later title.
    pub extended: usize,
    pub already_here: usize,
}

/// Each of a backup's saves is in one count.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportReport {
    pub added: usize,
    pub updated: usize,
    pub already_here: usize,
    /// Added as they are.
    pub damaged: usize,
    /// Left out, since they would take any room that the games in play need.
    pub without_room: usize,
    /// In memory only, since storage is blocked.
    pub blocked: usize,
}

/// A backup that is being imported.
#[doc(hidden)]
pub struct Import {
    /// The next last.
    families: Vec<Family>,
    family_count: usize,
    /// They come last, so that games have the room first.
    kept: BTreeMap<String, String>,
    report: ImportReport,
    keeps_overflow: bool,
    has_made_room: bool,
}

impl<D: Device> Library<D> {
    /// Adds what the library lacks. No saved move is lost, and a refused backup changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, Message> {
        let mut import = Import { keeps_overflow: true, ..self.begin_import(bytes)? };
        while import.step(self) {}
        let ImportReport { added, updated, already_here, damaged, .. } = import.report;
        Ok(Imported { added: added + damaged, extended: updated, already_here })
    }

    /// Reads a backup, and changes nothing yet.
    #[doc(hidden)]
    pub fn begin_import(&self, bytes: &[u8]) -> Result<Import, Message> {
        let mut families: BTreeMap<Key, Family> = BTreeMap::new();
        let backup::Contents { saves, kept } = backup::read(bytes)?;
        for (key, value) in saves {
            families.entry(key.family()).or_default().incoming.push((key, value));
        }
        for key in self.shelf.keys() {
            if let Some(family) = families.get_mut(&key.family()) {
                family.saved.push(key);
            }
        }
        // If room runs out, the unfinished games and the latest have theirs.
        let mut families: Vec<Family> = families.into_values().collect();
        families.sort_by_cached_key(|family| {
            let heads = family.incoming.iter().filter_map(|(_, value)| Head::read(value));
            heads.map(|head| (!head.is_over, head.updated)).max()
        });
        let (family_count, report) = (families.len(), ImportReport::default());
        Ok(Import {
            families,
            family_count,
            kept,
            report,
            keeps_overflow: false,
            has_made_room: false,
        })
    }
}

impl Import {
    /// Imports the saves of one game. False if none was left.
    pub fn step<D: Device>(&mut self, library: &Library<D>) -> bool {
        let Some(family) = self.families.pop() else {
            for (name, value) in std::mem::take(&mut self.kept) {
                library.merge_kept(&name, value);
            }
            return false;
        };
        let plan = library.plan_merge(family);
        self.report.already_here += plan.already_here;
        plan.changes.into_iter().for_each(|change| self.store(library, change));
        true
    }

    pub fn percent(&self) -> usize {
        100 - (100 * self.families.len()).div_ceil(self.family_count.max(1))
    }

    pub fn report(&self) -> ImportReport {
        self.report
    }

    fn store<D: Device>(&mut self, library: &Library<D>, Change { key, value, is_new }: Change) {
        let shelf = &library.shelf;
        let mut outcome = shelf.offer(&key, &value);
        if outcome == Err(StoreError::Full) && !std::mem::replace(&mut self.has_made_room, true) {
            while shelf.make_room() {}
            outcome = shelf.offer(&key, &value);
        }
        let is_damaged = || !key.is_of_other_version() && Save::read(&value).is_none();
        *match outcome {
            Ok(()) if !is_new => &mut self.report.updated,
            Ok(()) if is_damaged() => &mut self.report.damaged,
            Ok(()) => &mut self.report.added,
            Err(StoreError::Full) => &mut self.report.without_room,
            Err(StoreError::Blocked) => &mut self.report.blocked,
        } += 1;
        if let Err(cause) = outcome
            && (self.keeps_overflow || cause == StoreError::Blocked)
        {
            shelf.keep_in_memory(&key, value, cause);
        }
    }
}
