//! A game on a table, saved move by move, while other tabs may have it open too.

use cairn_core::{Game, Packer, Player, Record, Seat, checksum, common_length};
use cairn_session::{LocalNotes, Notes};

use crate::arrival::movers;
use crate::details::Details;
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
    /// Those of `save`, to tell a seat that is renamed here.
    players: Vec<Player>,
    /// The game as it was opened, to tell the first move that is made here.
    opened_with: Record<G>,
}

/// What another tab did to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Elsewhere<G: Game> {
    /// The table has to go on from here.
    Moved(Box<Record<G>>, Notes),
    /// Both tabs moved. This tab's game is now saved beside the other's, under [`OpenGame::key`].
    Conflict,
}

/// [`Elsewhere`], with all that the other tab has noted.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OtherTab<G: Game> {
    Moved(Box<Record<G>>, LocalNotes),
    Conflict,
}

impl<D: Device> Library<D> {
    /// `None` unless the save is a sound one of `G`.
    pub fn open<G: Game>(&self, key: &Key) -> Option<(OpenGame<G>, Record<G>, Notes)> {
        let (open, record, notes) = self.open_local(key)?;
        Some((open, record, Notes::from(&notes)))
    }

    /// `None` unless the save is a sound one of `G`.
    #[doc(hidden)]
    pub fn open_local<G: Game>(&self, key: &Key) -> Option<(OpenGame<G>, Record<G>, LocalNotes)> {
        let value = self.shelf.get(key)?;
        let (save, record) = read::<G>(&value)?;
        let notes = save.details.local_notes(record.moves().len());
        let (key, packer) = (key.clone(), Packer::default());
        let (players, opened_with) = (record.header().players.clone(), record.clone());
        let open = OpenGame { key, save, value, wrote_last: false, packer, players, opened_with };
        Some((open, record, notes))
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
        let mut details = self.save.details.clone();
        details.set_notes(notes);
        match self.reconcile(library, record, details)? {
            OtherTab::Conflict => Some(Elsewhere::Conflict),
            OtherTab::Moved(theirs, their_notes) => {
                let their_notes = Notes::from(&their_notes);
                let differs = *theirs != *record || their_notes != notes;
                differs.then_some(Elsewhere::Moved(theirs, their_notes))
            }
        }
    }

    /// Like [`Self::sync`]. `record` has all moves, also those that are still to be played out.
    #[doc(hidden)]
    pub fn sync_local<D: Device>(
        &mut self,
        library: &Library<D>,
        record: &Record<G>,
        notes: &LocalNotes,
    ) -> Option<OtherTab<G>> {
        let mut details = self.save.details.clone();
        details.set_local_notes(notes, record);
        self.reconcile(library, record, details)
    }

    fn reconcile<D: Device>(
        &mut self,
        library: &Library<D>,
        record: &Record<G>,
        mut details: Details,
    ) -> Option<OtherTab<G>> {
        self.note_own_changes(&mut details, record);
        let (updated, packed) = (self.save.updated, self.packer.pack(record));
        let mut mine = Save { updated, details, packed };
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
        let count = record.moves().len();
        let their_notes = theirs.details.local_notes(their_record.moves().len());
        let differs = their_record != *record || their_notes != mine.details.local_notes(count);
        mine.details.take_later_title(&theirs.details);
        mine.details.assisted |= theirs.details.assisted;
        (self.save, self.value, self.wrote_last) = (theirs, value, false);
        if !follows {
            self.write(library, mine, record);
            return None;
        }
        self.players.clone_from(&their_record.header().players);
        self.opened_with = their_record.clone();
        differs.then(|| OtherTab::Moved(Box::new(their_record), their_notes))
    }

    fn note_own_changes(&self, details: &mut Details, record: &Record<G>) {
        let players = record.header().players.iter().zip(&self.players);
        for (seat, (now, before)) in Seat::ALL.into_iter().zip(players) {
            if now.name != before.name && !details.renamed.contains(&seat) {
                details.renamed.push(seat);
            }
        }
        let old = common_length(record.moves(), self.opened_with.moves());
        if details.unplayed && old < record.moves().len() {
            let own = details.holding().seats(record.header());
            details.unplayed =
                !movers(record)[old..].iter().flatten().any(|seat| own.contains(seat));
        }
    }

    fn branch<D: Device>(
        &mut self,
        library: &Library<D>,
        mine: Save,
        record: &Record<G>,
    ) -> OtherTab<G> {
        let has_my_moves =
            |key: &Key| library.sound_save(key).is_some_and(|save| save.packed == mine.packed);
        let kept_already = library.shelf.kin(&self.key).into_iter().find(has_my_moves);
        self.key = kept_already.unwrap_or_else(|| library.shelf.free_key(&self.key));
        self.write(library, mine, record);
        OtherTab::Conflict
    }

    fn write<D: Device>(&mut self, library: &Library<D>, mut save: Save, record: &Record<G>) {
        if !self.wrote_last {
            save.details.base = checksum(&self.value);
        }
        save.details.set_state(record.position());
        save.updated = library.shelf.device.now();
        (self.value, self.save, self.wrote_last) = (save.value(), save, true);
        self.players.clone_from(&record.header().players);
        library.shelf.put(&self.key, self.value.clone());
    }
}

fn read<G: Game>(value: &str) -> Option<(Save, Record<G>)> {
    let save = Save::read(value)?;
    let record = save.record()?;
    Some((save, record))
}
