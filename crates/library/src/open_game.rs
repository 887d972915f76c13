//! A game on a table, saved move by move, while other tabs may have it open too.

use cairn_core::{Game, Packer, Player, Record, Seat, checksum};
use cairn_games::GameId;
use cairn_sitting::Notes;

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
}

/// What another tab did to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum OtherTab<G: Game> {
    /// The table has to go on from here.
    Moved(Box<Record<G>>, Notes),
    /// Both tabs moved. This tab's game is now saved beside the other's, under [`OpenGame::key`].
    Conflict,
}

impl<D: Device> Library<D> {
    /// `None` unless the save is a sound one of `G`.
    pub fn open<G: Game>(&self, key: &Key) -> Option<(OpenGame<G>, Record<G>, Notes)> {
        let value = self.shelf.get(key)?;
        let (save, record) = read::<G>(&value)?;
        let notes = save.details.notes(record.moves().len());
        let (key, packer) = (key.clone(), Packer::default());
        let players = record.header().players.clone();
        let open = OpenGame { key, save, value, wrote_last: false, packer, players };
        Some((open, record, notes))
    }
}

impl<G: Game> OpenGame<G> {
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// Brings the save and the table, which shows `record`, into step. Call it whenever either may
    /// have changed. It reads one key and writes one, however large the library.
    /// `record` has all moves, also those that are still to be played out.
    pub fn sync<D: Device>(
        &mut self,
        library: &Library<D>,
        record: &Record<G>,
        notes: &Notes,
    ) -> Option<OtherTab<G>> {
        let mut details = self.save.details.clone();
        details.set_notes(notes, record);
        self.note_renamed_seats(&mut details, record);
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
        let their_notes = theirs.details.notes(their_record.moves().len());
        let differs = their_record != *record || their_notes != mine.details.notes(count);
        mine.details.take_later_title(&theirs.details);
        mine.details.take_marks(&theirs.details);
        (self.save, self.value, self.wrote_last) = (theirs, value, false);
        if !follows {
            self.write(library, mine, record);
            return None;
        }
        self.players.clone_from(&their_record.header().players);
        differs.then(|| OtherTab::Moved(Box::new(their_record), their_notes))
    }

    fn note_renamed_seats(&self, details: &mut Details, record: &Record<G>) {
        let players = record.header().players.iter().zip(&self.players);
        for (seat, (now, before)) in Seat::ALL.into_iter().zip(players) {
            if now.name != before.name && !details.renamed.contains(&seat) {
                details.renamed.push(seat);
            }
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
        library.give_away_deal(GameId::of::<G>(), record.header().seed);
        OtherTab::Conflict
    }

    fn write<D: Device>(&mut self, library: &Library<D>, mut save: Save, record: &Record<G>) {
        if !self.wrote_last {
            save.details.base = checksum(&self.value);
        }
        save.details.set_state(record);
        save.updated = library.shelf.device.now();
        (self.value, self.save, self.wrote_last) = (save.value(), save, true);
        self.players.clone_from(&record.header().players);
        library.put(&self.key, self.value.clone());
    }
}

fn read<G: Game>(value: &str) -> Option<(Save, Record<G>)> {
    let save = Save::read(value)?;
    let record = save.record()?;
    Some((save, record))
}
