//! Where tables are stored, and what can be told of them without opening any. The start page needs
//! no more than this, so nothing here may reach the protocol's code.

use cairn_library::{Deleted, Device, Key, Library, TABLE_PREFIX};

use crate::Time;

/// Then comes the table's name. The value is a [`Listing`], a line break, and the table.
const TABLE: &str = "cairn.table.2.";
/// Version 1 had the table alone there, and two more keys.
const OLD_TABLE: &str = "cairn.table.1.";
const OLD_TABLE_OF_SAVE: &str = "cairn.live.1.";
const OLD_LOBBY: &str = "cairn.lobby.1.";
/// Then comes the key of a value that the owner's backup has brought.
pub(crate) const RESTORED: &str = "cairn.restored.1.";
const LONGEST_LISTING: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The table's name.
    pub name: String,
    /// Where its present game is saved.
    pub save: Option<Key>,
    /// Whether the save was stored, so that its absence means that it was deleted.
    pub(crate) was_saved: bool,
    /// When it stops using its relays, if its game is over and all is sent.
    pub(crate) quiet_after: Option<Time>,
}

impl Listing {
    pub fn all<D: Device>(library: &Library<D>) -> Vec<Self> {
        let mut listings = Vec::new();
        let (mut old_tables, mut old_saves) = (Vec::new(), Vec::new());
        for (key, head) in library.heads(TABLE_PREFIX, LONGEST_LISTING) {
            listings.extend(key.strip_prefix(TABLE).map(|name| Self::read(name, &head)));
            old_tables.extend(key.strip_prefix(OLD_TABLE).map(str::to_owned));
        }
        if !old_tables.is_empty() {
            old_saves = library.heads(OLD_TABLE_OF_SAVE, LONGEST_LISTING);
        }
        for name in old_tables {
            let save = old_saves.iter().find(|(_, table)| *table == name);
            let save = save.map(|(key, _)| Key::named(&key[OLD_TABLE_OF_SAVE.len()..]));
            if listings.iter().all(|listing| listing.name != name) {
                listings.push(Self { name, was_saved: save.is_some(), save, quiet_after: None });
            }
        }
        listings
    }

    /// Whether [`Tables`](crate::Tables) has anything to do on this device.
    pub fn need_tending<D: Device>(listings: &[Self], library: &Library<D>) -> bool {
        listings.iter().any(|listing| listing.is_active(library))
            || !library.kept_under(RESTORED).is_empty()
    }

    /// Forgets the tables whose games were deleted for good. Not for every change of the storage:
    /// another tab's deletion is seen a moment before its game is seen in the bin.
    pub fn sweep<D: Device>(library: &Library<D>) {
        for listing in Self::all(library) {
            if listing.deleted_save(library).is_some_and(|key| in_bin(library, key).is_none()) {
                forget(library, &listing.name);
            }
        }
    }

    /// Leaves the tables of the owner's backup for [`Tables`](crate::Tables) to merge, once the
    /// backup's saves are in the library. Returns how many of them this device lacked.
    pub fn hand_over<D: Device>(library: &Library<D>, values: &[(String, String)]) -> usize {
        for (key, value) in values {
            // What finds no room waits in memory, which the library tells of.
            let _ = library.keep(&format!("{RESTORED}{key}"), value);
        }
        let known = Self::all(library);
        let names = values
            .iter()
            .filter_map(|(key, _)| key.strip_prefix(TABLE).or(key.strip_prefix(OLD_TABLE)));
        names.filter(|name| known.iter().all(|listing| listing.name != *name)).count()
    }

    pub(crate) fn is_active<D: Device>(&self, library: &Library<D>) -> bool {
        self.quiet_after.is_none_or(|time| library.now() < time)
            && self.deleted_save(library).is_none()
    }

    pub(crate) fn deleted_save<D: Device>(&self, library: &Library<D>) -> Option<&Key> {
        self.save.as_ref().filter(|key| self.was_saved && library.raw(key).is_none())
    }

    /// A damaged one counts as active, so that the table is opened and mended.
    pub(crate) fn read(name: &str, value: &str) -> Self {
        let mut words = value.lines().next().unwrap_or_default().split(' ');
        let mut word = || words.next().filter(|&word| word != "-");
        Self {
            name: name.to_owned(),
            save: word().map(Key::named),
            was_saved: word() == Some("saved"),
            quiet_after: word().and_then(|time| time.parse().ok()),
        }
    }

    pub(crate) fn line(&self) -> String {
        let or_dash = |word: Option<String>| word.unwrap_or_else(|| "-".to_owned());
        let words = [
            self.save.as_ref().map(Key::to_string),
            self.was_saved.then(|| "saved".to_owned()),
            self.quiet_after.map(|time| time.to_string()),
        ];
        words.map(or_dash).join(" ")
    }
}

pub(crate) fn in_bin<D: Device>(library: &Library<D>, save: &Key) -> Option<Deleted> {
    library.bin().into_iter().find(|game| game.key() == save)
}

pub(crate) fn key_of_table(name: &str) -> String {
    format!("{TABLE}{name}")
}

pub(crate) fn old_value<D: Device>(library: &Library<D>, name: &str) -> Option<String> {
    library.kept(&format!("{OLD_TABLE}{name}"))
}

/// The JSON in a stored value of either version.
pub(crate) fn table_text(value: &str) -> &str {
    &value[value.find('{').unwrap_or_default()..]
}

pub(crate) fn forget<D: Device>(library: &Library<D>, name: &str) {
    library.forget(&key_of_table(name));
    forget_old_keys(library, name);
}

pub(crate) fn forget_old_keys<D: Device>(library: &Library<D>, name: &str) {
    if old_value(library, name).is_none() {
        return;
    }
    let saves = library.heads(OLD_TABLE_OF_SAVE, LONGEST_LISTING).into_iter();
    saves.filter(|(_, table)| table == name).for_each(|(key, _)| library.forget(&key));
    library.forget(&format!("{OLD_LOBBY}{name}"));
    library.forget(&format!("{OLD_TABLE}{name}"));
}
