//! A game on a table, saved move by move, while other tabs may have it open too.

use cairn_core::{Game, Packer, Record, checksum};
use cairn_session::Notes;

use crate::save::Save;
use crate::{Arrival, Device, Key, Library};

/// One tab's hold on a save.
#[derive(Debug)]
pub struct OpenGame<G: Game> {
    key: Key,
    /// As this tab last read or wrote it.
    save: Save,
    value: String,
    wrote_last: bool,
    packer: Packer<G>,
}

/// What another tab did to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Elsewhere<G: Game> {
    /// The table has to go on from here.
    Moved(Box<Record<G>>, Notes),
    /// Both tabs moved. This tab's game is now saved beside the other's, under [`OpenGame::key`].
    Conflict,
}

impl<D: Device> Library<D> {
    /// `None` unless the save is a sound one of `G`.
    pub fn open<G: Game>(&self, key: &Key) -> Option<(OpenGame<G>, Record<G>, Notes)> {
        let value = self.shelf.get(key)?;
        let save = Save::read(&value)?;
        let (record, notes) = (save.record()?, save.details.notes());
        let (key, packer) = (key.clone(), Packer::default());
        Some((OpenGame { key, save, value, wrote_last: false, packer }, record, notes))
    }
}

impl<G: Game> OpenGame<G> {
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// Brings the save and the table, which shows `record`, into step. Call it whenever either may
    /// have changed. It reads one key and writes one, however large the library.
    pub fn sync<D: Device>(
        &mut self,
        library: &Library<D>,
        record: &Record<G>,
        notes: Notes,
    ) -> Option<Elsewhere<G>> {
        let mut mine = self.save.clone();
        mine.packed = self.packer.pack(record);
        mine.details.assisted |= notes.assisted;
        mine.details.set_seating(notes.seating);
        let has_changed = mine != self.save;

        // A game that was deleted elsewhere comes back with its next move.
        let Some(value) = library.shelf.get(&self.key).filter(|value| *value != self.value) else {
            if has_changed {
                self.write(library, mine, record);
            }
            return None;
        };
        let Some((theirs, their_record)) = read::<G>(&value) else {
            return has_changed.then(|| self.branch(library, mine, record));
        };

        let only_details = theirs.packed == self.save.packed;
        let saw_my_moves = !self.wrote_last || theirs.details.base == checksum(&self.value);
        let follows = match Arrival::of(record, &their_record) {
            _ if only_details => !has_changed,
            Arrival::Older => true,
            Arrival::Same => !has_changed,
            _ if !has_changed && saw_my_moves => true,
            Arrival::Extends => false,
            _ => return Some(self.branch(library, mine, record)),
        };
        mine.details.title.clone_from(&theirs.details.title);
        mine.details.assisted |= theirs.details.assisted;
        let their_notes = theirs.details.notes();
        (self.save, self.value, self.wrote_last) = (theirs, value, false);
        if !follows {
            self.write(library, mine, record);
        }
        let differs = their_record != *record || their_notes != notes;
        (follows && differs).then(|| Elsewhere::Moved(Box::new(their_record), their_notes))
    }

    fn branch<D: Device>(
        &mut self,
        library: &Library<D>,
        mine: Save,
        record: &Record<G>,
    ) -> Elsewhere<G> {
        let has_my_moves = |key: &Key| {
            key.is_of(&self.key.family())
                && library.sound_save(key).is_some_and(|save| save.packed == mine.packed)
        };
        let kept_already = library.shelf.keys().into_iter().find(has_my_moves);
        self.key = kept_already.unwrap_or_else(|| library.shelf.free_key(&self.key));
        self.write(library, mine, record);
        Elsewhere::Conflict
    }

    fn write<D: Device>(&mut self, library: &Library<D>, mut save: Save, record: &Record<G>) {
        if !self.wrote_last {
            save.details.base = checksum(&self.value);
        }
        save.details.set_state(record.position());
        save.updated = library.shelf.device.now();
        (self.value, self.save, self.wrote_last) = (save.value(), save, true);
        library.shelf.put(&self.key, self.value.clone());
    }
}

fn read<G: Game>(value: &str) -> Option<(Save, Record<G>)> {
    let save = Save::read(value)?;
    let record = save.record()?;
    Some((save, record))
}
