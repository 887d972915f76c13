//! Importing a backup, one game at a time, so that a page can show how far it has come.

use std::collections::{BTreeMap, BTreeSet};

use cairn_core::Message;
use cairn_journal::{Entry, Fact, Journal, Line, SharedFact};

use crate::merge::{Change, Family};
use crate::migration::entries_of_kept;
use crate::pages::is_damaged;
use crate::results::missing_results;
use crate::save::{Head, Save};
use crate::{Device, Key, Library, StoreError, Summary, backup};

/// What a backup brought. Each of its saves is in one of the first six counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New here, or kept beside a game that went another way.
    pub added: usize,
    /// With more moves, or a later title.
    pub updated: usize,
    pub already_here: usize,
    /// Added as they are.
    pub damaged: usize,
    /// Left out, since they would take any room that the games in play need.
    pub without_room: usize,
    /// In memory only, since storage is blocked.
    pub blocked: usize,
    /// Of the journal's entries that were new here.
    pub results: usize,
    pub puzzles: usize,
    pub variations: usize,
    pub sets: usize,
    /// Shared deals.
    pub deals: usize,
    /// The owner's name, if the backup changed it.
    pub name: Option<String>,
    /// Lines of its journal that could not be read.
    pub damaged_entries: usize,
}

/// A backup that is being imported.
pub struct Import {
    /// The next last.
    families: Vec<Family>,
    family_count: usize,
    /// What only its owner gets. The first step takes it.
    personal: Option<Personal>,
    /// The saves of a backup of version 1, for the last step.
    unmarked: Vec<Summary>,
    tables: Vec<(String, String)>,
    is_own: bool,
    report: Imported,
    has_made_room: bool,
}

struct Personal {
    journal: Journal,
    damaged_entries: usize,
    kept: BTreeMap<String, String>,
}

impl<D: Device> Library<D> {
    /// Reads a backup, and changes nothing yet. Its steps add what the library lacks, and lose no
    /// saved move.
    pub fn import(&self, bytes: &[u8]) -> Result<Import, Message> {
        let mut families: BTreeMap<Key, Family> = BTreeMap::new();
        let backup::Contents { saves, lines, kept, tables } = backup::read(bytes)?;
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
        let damaged_entries = lines.iter().filter(|line| is_damaged(line)).count();
        let journal = Journal::from_iter(lines);
        Ok(Import {
            family_count: families.len(),
            families,
            is_own: self.latest_journal().shares_owner_with(&journal),
            personal: Some(Personal { journal, damaged_entries, kept }),
            unmarked: Vec::new(),
            tables,
            report: Imported::default(),
            has_made_room: false,
        })
    }
}

impl Import {
    /// Whether it is known to be the owner's. If not, it brings only games, unless they
    /// [claim](Self::claim) it before the first step.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub fn claim(&mut self) {
        self.is_own = true;
    }

    /// Before the first step: the name of whoever made it, which may be empty.
    pub fn name(&self) -> &str {
        self.personal.as_ref().map_or("", |personal| personal.journal.name())
    }

    /// Before the first step: how many saves it has.
    pub fn games(&self) -> usize {
        self.families.iter().map(|family| family.incoming.len()).sum()
    }

    /// The stored values of its live tables, by their keys. Someone else's backup has none.
    pub fn tables(&self) -> &[(String, String)] {
        if self.is_own { &self.tables } else { &[] }
    }

    /// Imports the journal, or the saves of one game. False if nothing was left.
    pub fn step<D: Device>(&mut self, library: &Library<D>) -> bool {
        // The journal comes first: it is small, and no save can stand in for it.
        if let Some(personal) = self.personal.take().filter(|_| self.is_own) {
            self.take_journal(library, personal);
        }
        let Some(mut family) = self.families.pop() else {
            if !self.unmarked.is_empty() {
                library.mark_rematches(&std::mem::take(&mut self.unmarked));
            }
            return false;
        };
        if !self.is_own {
            family.incoming.iter_mut().for_each(|(_, value)| disown(value));
        }
        let plan = library.plan_merge(family);
        self.report.already_here += plan.already_here;
        plan.changes.into_iter().for_each(|change| self.store(library, change));
        true
    }

    pub fn percent(&self) -> usize {
        100 - (100 * self.families.len()).div_ceil(self.family_count.max(1))
    }

    pub fn report(&self) -> Imported {
        self.report.clone()
    }

    fn take_journal<D: Device>(&mut self, library: &Library<D>, personal: Personal) {
        let name = library.latest_journal().name().to_owned();
        self.report.damaged_entries = personal.damaged_entries;
        self.add(library, personal.journal.lines().collect());

        // A backup of version 1 has no journal, but saves and kept values that give one.
        let saves: BTreeMap<Key, String> = match personal.journal.has_owner() {
            true => BTreeMap::new(),
            false => self.families.iter().flat_map(|family| family.incoming.clone()).collect(),
        };
        let summaries =
            saves.iter().filter_map(|(key, value)| crate::Entry::read(key, value).summary());
        self.unmarked = summaries.collect();
        let results = missing_results(&library.journal(), &self.unmarked);
        self.add(library, results.into_iter().map(Line::Entry).collect());
        let kept = personal.kept.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let kept = entries_of_kept(kept, &|key| saves.get(key).cloned());
        self.add(library, kept.into_iter().map(Line::Entry).collect());
        self.report.name = Some(library.journal().name().to_owned()).filter(|now| *now != name);
    }

    fn add<D: Device>(&mut self, library: &Library<D>, lines: Vec<Line>) {
        let (journal, mut deals) = (library.journal(), BTreeSet::new());
        for line in lines.iter().filter(|line| journal.lacks(line)) {
            let Line::Entry(Entry { fact, .. }) = line else { continue };
            match fact {
                _ if journal.knows_of(fact) => {}
                Fact::Result(_) => self.report.results += 1,
                Fact::FirstTry { .. } => self.report.puzzles += 1,
                Fact::Shared(
                    deal,
                    SharedFact::Listed { is_listed: true, .. } | SharedFact::Try(_),
                ) => {
                    _ = deals.insert(*deal);
                }
                Fact::Set(_, Some(_)) => self.report.sets += 1,
                Fact::Variation(line) if line.text.is_some() => self.report.variations += 1,
                _ => {}
            }
        }
        self.report.deals += deals.len();
        drop(journal);
        library.add_lines(lines);
    }

    fn store<D: Device>(&mut self, library: &Library<D>, change: Change) {
        let (shelf, Change { key, value, is_new, has_kin }) = (&library.shelf, change);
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
        if outcome == Err(StoreError::Full) {
            return;
        }
        if let Err(cause) = outcome {
            shelf.keep_in_memory(&key, value.clone(), cause);
        }
        // A friend's backup may hold the end of a game that is played with them.
        if !is_new {
            library.note_result(&key, &value);
        }
        if is_new
            && has_kin
            && let Some(variant) = library.summary(&key)
        {
            library.give_away_deal(variant.game, variant.header.seed);
        }
    }
}

fn disown(value: &mut String) {
    if let Some(mut save) = Save::read(value) {
        save.details.disown();
        *value = save.value();
    }
}
