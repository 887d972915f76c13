//! Saved games over any key-value store: the list, backups, arriving links, two tabs, statistics.
//!
//! Each game is one value under a key of its own. There is no index that could be lost, or that
//! two tabs could race for. `docs/formats.md` describes saves and backups.

mod arrival;
mod backup;
mod device;
mod key;
mod library;
mod open_game;
mod save;
mod shelf;
mod stats;
mod summary;

pub use arrival::Arrival;
pub use backup::{Imported, MAX_BACKUP_BYTES, is_backup};
pub use device::{Device, StoreError};
pub use key::Key;
pub use library::{Deleted, Library, Listed, MAX_TITLE_LENGTH};
pub use open_game::{Elsewhere, OpenGame};
pub use stats::{BestScore, GameStats, Results, statistics};
pub use summary::{Entry, State, Summary};
