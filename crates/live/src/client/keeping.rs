//! A table in its device's storage, where it is written at every change and other tabs find it.

use cairn_library::{Device, Key, Library, StoreError};
use cairn_sitting::Notes;

use super::Client;
use super::saving::Save;
use crate::listing::{self, Listing, key_of_table, table_text};
use crate::table::Stored;
use crate::{LiveGame, SECOND, Time};

const RETRY_AFTER: Time = 3 * SECOND;

pub(super) struct Keeping<G: LiveGame> {
    /// The value in storage, as this tab last read or wrote it.
    pub value: Option<String>,
    /// The table as it was last offered to storage, and when.
    offered: Option<(Stored, Time)>,
    pub refusal: Option<StoreError>,
    /// Counts the changes of the game and its seats.
    pub revision: u32,
    pub save: Option<Save<G>>,
    /// The revision that the save has.
    pub saved_revision: Option<u32>,
    /// What the screen has reported since: for a game's id, how many moves it has had, and its notes.
    pub shown: Vec<(u64, usize, Notes)>,
}

impl<G: LiveGame> Default for Keeping<G> {
    fn default() -> Self {
        Self {
            value: None,
            offered: None,
            refusal: None,
            revision: 0,
            save: None,
            saved_revision: None,
            shown: Vec::new(),
        }
    }
}

impl<G: LiveGame> Client<G> {
    /// Notes that the table comes from `value`, which is in storage.
    pub(crate) fn note_stored(&mut self, value: String, is_sound: bool) {
        self.keeping.offered = is_sound.then(|| (self.table.stored(), 0));
        self.keeping.value = Some(value);
    }

    pub(crate) fn listing(&self) -> Listing {
        let memo = &self.table.memo;
        Listing {
            name: self.name().to_owned(),
            save: memo.save.as_deref().map(Key::named),
            was_saved: memo.saved.is_some(),
            quiet_after: self.quiet_after(),
        }
    }

    /// Takes in what another tab has stored. Call it before each change, so that neither tab
    /// overwrites the other's. Returns false if that tab has forgotten the table.
    pub(crate) fn follow_storage<D: Device>(&mut self, library: &Library<D>) -> bool {
        self.table.now = library.now();
        let value = library.kept(&key_of_table(self.name()));
        if value == self.keeping.value {
            return true;
        }
        if let Some(stored) = value.as_deref().map(table_text).and_then(Stored::read) {
            self.table.absorb(stored.clone());
            self.keeping.offered = Some((stored, 0));
            self.keeping.refusal = None;
            self.keeping.revision = self.keeping.revision.wrapping_add(1);
        } else {
            self.keeping.offered = None;
        }
        self.keeping.value = value;
        self.keeping.value.is_some()
    }

    /// Call it after each change. What storage refuses stays in memory, and is offered again.
    pub(crate) fn store<D: Device>(&mut self, library: &Library<D>) {
        let (keeping, now) = (&mut self.keeping, library.now());
        if let Some((stored, at)) = &keeping.offered {
            let is_retry_due = keeping.refusal.is_some() && now.abs_diff(*at) >= RETRY_AFTER;
            if self.table.is_stored_as(stored) && !is_retry_due {
                return;
            }
        }
        if keeping.offered.as_ref().is_none_or(|(stored, _)| !self.table.has_game_of(stored)) {
            keeping.revision = keeping.revision.wrapping_add(1);
        }
        let stored = self.table.stored();
        let value = format!("{}\n{}", self.listing().line(), stored.text());
        let outcome = library.offer(&key_of_table(self.name()), &value);
        if outcome.is_ok() && self.keeping.value.replace(value).is_none() {
            listing::forget_old_keys(library, self.name());
        }
        (self.keeping.offered, self.keeping.refusal) = (Some((stored, now)), outcome.err());
    }

    pub(crate) fn refusal(&self) -> Option<StoreError> {
        self.keeping.refusal
    }
}
