use std::fmt;

use crate::save::salvage_record;

/// How all of the library's keys start, and no others.
pub(crate) const PREFIX: &str = "cairn.save.";
/// The versions that this Cairn reads. A save has one key whichever of them it is written in.
const VERSIONS: [u32; 2] = [1, 2];
const VERSION: u32 = VERSIONS[0];

/// Where a save is kept: `cairn.save.VERSION.NAME`. The name is the game's id in hexadecimal, and
/// then `-2`, `-3` … for further saves with that id. It displays as the name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    version: u32,
    name: String,
}

impl Key {
    /// The key that displays as `name`.
    pub fn named(name: &str) -> Self {
        Self { version: VERSION, name: name.to_owned() }
    }

    /// The first key of the saves with this id.
    pub fn of_id(id: u64) -> Self {
        Self::named(&format!("{id:016x}"))
    }

    /// `None` for a key of the store that is not the library's.
    pub fn from_stored(stored: &str) -> Option<Self> {
        let (version, name) = stored.strip_prefix(PREFIX)?.split_once('.')?;
        let version = version.parse().ok().filter(|number: &u32| number.to_string() == version)?;
        let version = if VERSIONS.contains(&version) { VERSION } else { version };
        Some(Self { version, name: name.to_owned() })
    }

    /// The key of the store that `value` belongs under.
    pub(crate) fn stored(&self, value: &str) -> String {
        let needed = salvage_record(value).filter(|_| !self.is_of_other_version());
        self.in_version(needed.map_or(self.version, |record| record.version().into()))
    }

    /// The keys of the store that this save may be under.
    pub(crate) fn stored_anywhere(&self) -> impl Iterator<Item = String> {
        let later = VERSIONS.into_iter().skip(1).filter(|_| !self.is_of_other_version());
        std::iter::once(self.version).chain(later).map(|version| self.in_version(version))
    }

    fn in_version(&self, version: u32) -> String {
        format!("{PREFIX}{version}.{}", self.name)
    }

    /// The id of its game, if it is named after one.
    pub fn id(&self) -> Option<u64> {
        u64::from_str_radix(self.name.split('-').next()?, 16).ok()
    }

    pub(crate) fn is_of_other_version(&self) -> bool {
        self.version != VERSION
    }

    /// The first key of the saves that share this one's id.
    pub(crate) fn family(&self) -> Self {
        let name = self.name.split('-').next().unwrap_or_default();
        Self { version: self.version, name: name.to_owned() }
    }

    pub(crate) fn is_of(&self, family: &Self) -> bool {
        self.version == family.version && self.name.split('-').next() == Some(&family.name)
    }

    /// The keys that saves with this one's id take, in order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Self> + use<> {
        let first = self.family();
        (1..).map(move |copy: u32| match copy {
            1 => first.clone(),
            _ => Self { version: first.version, name: format!("{first}-{copy}") },
        })
    }

    /// Whether this save was put beside another with the same id.
    pub fn is_copy(&self) -> bool {
        self.name.contains('-')
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
