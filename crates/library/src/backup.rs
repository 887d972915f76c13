//! All saves in one file, each just as it is stored.

use std::collections::BTreeMap;

use cairn_core::{Message, message};
use cairn_games::with_game;
use serde::{Deserialize, Serialize};

use crate::arrival::Incoming;
use crate::save::Save;
use crate::{Arrival, Device, Entry, Key, Library};

/// Several times what a browser lets one site store.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
const VERSION: u32 = 1;
const MARK: &str = "\"cairn-backup\"";
const LONGEST_KEY: usize = 100;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "cairn-backup")]
    version: u32,
    saves: BTreeMap<String, String>,
}

/// How many of a backup's saves met each fate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New here, or kept beside a game that went another way.
    pub added: usize,
    pub extended: usize,
    pub already_here: usize,
}

/// Whether `bytes` are meant as a backup, sound or not.
pub fn is_backup(bytes: &[u8]) -> bool {
    let start = text_of(&bytes[..bytes.len().min(200)]);
    start.trim_start().starts_with('{') && start.contains(MARK)
}

fn text_of(bytes: &[u8]) -> String {
    cairn_core::decode_text(bytes).trim_start_matches('\u{feff}').to_owned()
}

impl<D: Device> Library<D> {
    /// Damaged saves and those of a later Cairn are in it too.
    pub fn backup(&self) -> String {
        let keys = self.shelf.keys();
        let saves = keys.iter().filter_map(|key| Some((key.stored(), self.shelf.get(key)?)));
        let backup = Backup { version: VERSION, saves: saves.collect() };
        serde_json::to_string_pretty(&backup).expect("a backup is plain data") + "\n"
    }

    /// Adds what the library lacks. No saved move is lost, and a refused backup changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, Message> {
        let saves = read(bytes)?;
        let mut keys = self.shelf.keys();
        let mut imported = Imported::default();
        for (key, value) in saves {
            *match self.merge(&key, value, &mut keys) {
                Arrival::New | Arrival::Diverged => &mut imported.added,
                Arrival::Extends => &mut imported.extended,
                Arrival::Same | Arrival::Older => &mut imported.already_here,
            } += 1;
        }
        Ok(imported)
    }

    /// `keys` are all of the library's, and stay so.
    pub(crate) fn merge(&self, key: &Key, value: String, keys: &mut Vec<Key>) -> Arrival {
        let family = key.family();
        let kin: Vec<Key> = keys.iter().filter(|key| key.is_of(&family)).cloned().collect();
        if kin.iter().any(|key| self.shelf.get(key).as_ref() == Some(&value)) {
            return Arrival::Same;
        }
        let admitted = (!kin.is_empty()).then(|| self.admit_save(key, &value, keys)).flatten();
        let (key, arrival) = admitted.unwrap_or_else(|| {
            let key = if kin.contains(key) { self.shelf.free_key(key) } else { key.clone() };
            self.shelf.put(&key, value);
            (key, Arrival::New)
        });
        keys.push(key);
        arrival
    }

    /// `None` if the value cannot be replayed.
    fn admit_save(&self, key: &Key, value: &str, keys: &[Key]) -> Option<(Key, Arrival)> {
        let game = Entry::read(key, value).summary()?.game;
        let save = Save::read(value)?;
        with_game!(game, G => {
            let record = save.record::<G>()?;
            Some(self.admit(Incoming { record, details: save.details, updated: save.updated }, keys))
        })
    }
}

fn read(bytes: &[u8]) -> Result<Vec<(Key, String)>, Message> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(message!("backup-too-large"));
    }
    let text = text_of(bytes);
    if version(&text).is_some_and(|version| version > VERSION) {
        return Err(message!("backup-later-version"));
    }
    let backup: Backup = serde_json::from_str(&text)
        .map_err(|error| message!("backup-damaged", line = error.line()))?;
    let own = |(stored, value): (String, String)| {
        let key = Key::from_stored(&stored).filter(|_| stored.len() <= LONGEST_KEY);
        Ok((key.ok_or(message!("backup-foreign-key"))?, value))
    };
    backup.saves.into_iter().map(own).collect()
}

/// Read by itself, since the rest of a later version's backup may have any shape.
fn version(text: &str) -> Option<u32> {
    let rest = text.split_once(MARK)?.1.trim_start().strip_prefix(':')?.trim_start();
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
