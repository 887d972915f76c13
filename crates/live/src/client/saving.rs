//! A table's game in the library.
//!
//! The stored table is the truth. The save follows it a moment later, and is never made before the
//! stored table names it, or the game could outlast its table unnoticed.

use cairn_core::{Next, Record, checksum, common_length};
use cairn_library::{Arrival, Device, Key, Library, StoreError};
use cairn_sitting::{Holding, Notes, Unrated};

use super::Client;
use crate::listing::{self, Listing};
use crate::{LiveGame, Notice};

/// The present game's save, as this tab last read or wrote it.
pub(super) struct Save<G: LiveGame> {
    raw: Option<String>,
    moves: Vec<G::Move>,
    notes: Notes,
}

fn key_of<G: LiveGame>(record: &Record<G>) -> Key {
    Key::of_id(record.header().id.unwrap_or_default())
}

fn checksum_of<G: LiveGame>(moves: &[G::Move]) -> u32 {
    checksum(&moves.iter().map(|mv| format!("{mv}\n")).collect::<String>())
}

impl<G: LiveGame> Client<G> {
    /// Completes a table of version 1, which did not note its save or its end.
    pub(crate) fn adopt_old_save<D: Device>(&mut self, library: &Library<D>, listing: &Listing) {
        let Some(key) = &listing.save else { return };
        let memo = &mut self.table.memo;
        memo.save = Some(key.to_string());
        if let Some((_, saved, notes)) = library.open::<G>(key) {
            // Moves that have not been shown yet came by link.
            memo.saved =
                Some(checksum_of::<G>(&saved.moves()[..notes.seen.unwrap_or(saved.moves().len())]));
        }
        let updated = library.summary(key).map(|game| game.updated);
        memo.checked = updated.unwrap_or_default();
        if self.table.next() == Next::Over {
            self.table.memo.idle_since = updated.unwrap_or_default();
            self.table.memo.end_seen = self.table.game_number();
        }
    }

    pub(super) fn note_shown(&mut self, id: u64, count: usize, notes: Notes) {
        if self.table.next() == Next::Over
            && self.table.memo.save == Some(Key::of_id(id).to_string())
        {
            self.table.memo.end_seen = self.table.game_number();
        }
        self.keeping.shown.retain(|(known, ..)| *known != id);
        self.keeping.shown.push((id, count, notes));
    }

    /// The library may have changed, as by a link that has moves for this game.
    pub(crate) fn doubt_save<D: Device>(&mut self, library: &Library<D>) {
        let raw = self.table.memo.save.as_deref().and_then(|key| library.raw(&Key::named(key)));
        if self.keeping.save.as_ref().is_some_and(|save| save.raw != raw) {
            (self.keeping.save, self.keeping.saved_revision) = (None, None);
        }
    }

    pub(crate) fn needs_saving(&self) -> bool {
        self.table.game_number() > 0
            && (self.keeping.saved_revision != Some(self.keeping.revision)
                || !self.keeping.shown.is_empty())
    }

    /// Brings the game's save into step with the table.
    pub(crate) fn save<D: Device>(&mut self, library: &Library<D>) {
        self.doubt_save(library);
        let Some(key) = self.table.record().as_ref().map(key_of) else { return };
        if self.listing().deleted_save(library).is_some() {
            return;
        }
        let is_new = self.table.memo.save != Some(key.to_string());
        self.save_previous(library, is_new || self.keeping.save.is_none());
        if is_new {
            (self.table.memo.save, self.table.memo.saved) = (Some(key.to_string()), None);
            self.keeping.save = None;
            self.store(library);
        }
        if self.keeping.save.is_none() {
            self.keeping.save = self.meet_save(library, &key, is_new);
        }
        self.store(library);
        let stored = self.keeping.value.as_ref().map(|value| Listing::read(self.name(), value));
        let is_named = stored.is_some_and(|listing| listing.save.as_ref() == Some(&key));
        if !is_named
            && self.keeping.save.is_none()
            && self.keeping.refusal == Some(StoreError::Full)
        {
            return;
        }
        let Some(record) = self.table.record() else { return };
        let before = self.keeping.save.take();
        let mut notes = self.notes_after(before.as_ref(), &record);
        notes.exchanged = self.table.shared_move_count();
        library.overwrite(&key, &record, &notes);
        if library.unsaved().iter().all(|(unsaved, _)| *unsaved != key) {
            self.table.memo.saved = Some(checksum_of::<G>(record.moves()));
        }
        self.save_variants(library, notes.holding);
        self.keeping.save =
            Some(Save { raw: library.raw(&key), moves: record.moves().to_vec(), notes });
        self.keeping.shown.clear();
        self.store(library);
        self.keeping.saved_revision = Some(self.keeping.revision);
    }

    /// Moves that came by link join the table's game, and a save that went another way before it
    /// came to the table is kept beside it.
    fn meet_save<D: Device>(
        &mut self,
        library: &Library<D>,
        key: &Key,
        is_new: bool,
    ) -> Option<Save<G>> {
        let (_, saved, notes) = library.open::<G>(key)?;
        let (written, table) = (self.table.memo.saved, &mut self.table);
        if written != Some(checksum_of::<G>(saved.moves())) && !table.has_taken_back(&saved) {
            let record = table.record()?;
            match Arrival::of(&saved, &record) {
                Arrival::Same | Arrival::Older => {}
                Arrival::Extends => table.play(&saved),
                _ if is_new => {
                    drop(library.create(&saved, &Notes { unclaimed: true, ..notes.clone() }, None))
                }
                // The table has written this save, and has since had an undo or a crossing.
                _ => {}
            }
        }
        if saved.start() == table.record()?.start() {
            table.take_resignations(&saved);
            table.settle();
        }
        Some(Save { raw: library.raw(key), moves: saved.moves().to_vec(), notes })
    }

    /// The notes for `record`, which takes the place of `before`.
    fn notes_after(&self, before: Option<&Save<G>>, record: &Record<G>) -> Notes {
        let (header, moves) = (record.header(), record.moves());
        let shown = self.keeping.shown.iter().find(|(id, ..)| Some(*id) == header.id);
        let (mut notes, known) = match (shown, before) {
            (Some((_, count, notes)), _) => (notes.clone(), *count),
            (None, Some(save)) => (save.notes.clone(), common_length(&save.moves, moves)),
            (None, None) => (Notes::default(), moves.len()),
        };
        notes.seen =
            Some(notes.seen.unwrap_or(known).min(known)).filter(|&seen| seen < moves.len());
        let holding = Holding::Only(self.table.own_seats().into_iter().collect());
        // Whoever is left at a device that several have shared says who they are first.
        let (had, has) = (notes.holding.seats(header), holding.seats(header));
        notes.curtained |= G::HAS_SECRETS && before.is_some() && had.len() > 1 && had != has;
        notes.holding = holding;
        let is_present = self.table.game_id() == header.id;
        let has_missed_moves =
            before.is_none() && !self.table.has_own_moves() && self.point().2 > 0;
        let causes = self.table.why_unrated().into_iter().filter(|_| is_present);
        causes
            .chain(has_missed_moves.then_some(Unrated::Elsewhere))
            .for_each(|cause| notes.mark(cause));
        notes
    }

    /// The end of the game before a rematch may come together with that rematch, or have found no room.
    fn save_previous<D: Device>(&self, library: &Library<D>, may_lag: bool) {
        let id = self.table.game_id();
        let was_shown = self.keeping.shown.iter().any(|(shown, ..)| Some(*shown) != id);
        let Some(ended) = (may_lag || was_shown).then(|| self.table.previous_record()).flatten()
        else {
            return;
        };
        if let Some((_, saved, notes)) = library.open::<G>(&key_of(&ended)) {
            let before = Save { raw: None, moves: saved.moves().to_vec(), notes };
            let mut notes = self.notes_after(Some(&before), &ended);
            notes.exchanged = ended.moves().len();
            library.overwrite(&key_of(&ended), &ended, &notes);
        }
    }

    fn save_variants<D: Device>(&self, library: &Library<D>, holding: Holding) {
        for notice in &self.table.notices {
            if let Notice::Variant(link) = notice
                && let Ok(variant) = Record::<G>::read_link(link)
                && let key = key_of(&variant)
                && library.raw(&key).is_none()
                && listing::in_bin(library, &key).is_none()
            {
                let mut notes = Notes { holding, ..Notes::default() };
                notes.mark(Unrated::Branch);
                library.overwrite(&key, &variant, &notes);
            }
        }
    }
}
