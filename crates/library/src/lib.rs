//! All that a device stores, over any key-value store: saved games, the journal and backups, with
//! arriving links and other tabs.
//!
//! Each game is one value under a key of its own. There is no index that could be lost, or that
//! two tabs could race for. `docs/formats.md` describes saves, the journal and backups.

mod arrival;
mod backup;
mod bin;
mod cache;
mod deals;
mod details;
mod device;
mod fair_play;
mod import;
mod key;
mod library;
#[cfg(feature = "memory")]
pub mod memory;
mod merge;
mod migration;
mod open_game;
mod pages;
mod results;
mod save;
mod shelf;
mod summary;
mod title;
mod values;
mod variations;

pub use arrival::Arrival;
pub use backup::{MAX_BACKUP_BYTES, TABLE_PREFIX, is_backup};
pub use bin::Deleted;
pub use device::{Device, StoreError};
pub use import::{Import, Imported};
pub use key::Key;
pub use library::{Library, Listed, MAX_TITLE_LENGTH};
pub use open_game::{OpenGame, OtherTab};
pub use summary::{Entry, State, Summary, Waiting};
pub use title::with_title;
