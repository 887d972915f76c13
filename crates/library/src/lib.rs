//! Saved games over any key-value store: the list, backups, arriving links, two tabs, statistics.
//!
//! Each game is one value under a key of its own. There is no index that could be lost, or that
//! two tabs could race for. `docs/formats.md` describes saves and backups.

mod arrival;
mod backup;
mod bin;
mod details;
mod device;
mod import;
mod kept;
mod key;
mod library;
mod merge;
mod open_game;
mod save;
mod shelf;
mod stats;
mod summary;
mod title;

pub use arrival::Arrival;
pub use backup::{MAX_BACKUP_BYTES, is_backup};
pub use bin::{Deleted, Discarded};
pub use device::{Device, StoreError};
pub use import::{Import, ImportReport, Imported};
pub use key::Key;
pub use library::{Library, Listed, MAX_TITLE_LENGTH};
pub use open_game::{Elsewhere, OpenGame, OtherTab};
pub use stats::{BestScore, GameStats, Results, local_statistics, statistics};
pub use summary::{Entry, LocalSummary, State, Summary, Waiting};
pub use title::with_title;
