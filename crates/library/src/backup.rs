//! All saves, the journal and the live tables in one file, each just as it is stored.

use std::collections::BTreeMap;

use cairn_core::{MAX_INPUT_BYTES, Message, RecordText, decode_text, message, not_plain_text};
use cairn_journal::{Fact, Line};
use serde::{Deserialize, Serialize};

use crate::save::Save;
use crate::{Device, Key, Library};

/// Several times what a browser lets one site store.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// A backup carries every value whose key starts so.
pub const TABLE_PREFIX: &str = "cairn.table.";
const VERSION: u32 = 2;
const MARK: &str = "\"cairn-backup\"";
const LONGEST_KEY: usize = 100;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "cairn-backup")]
    version: u32,
    saves: BTreeMap<String, String>,
    #[serde(default)]
    journal: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tables: BTreeMap<String, String>,
    /// Only in version 1.
    #[serde(default, skip_serializing)]
    kept: BTreeMap<String, String>,
}

pub(crate) struct Contents {
    pub saves: Vec<(Key, String)>,
    pub lines: Vec<Line>,
    pub kept: BTreeMap<String, String>,
    pub tables: Vec<(String, String)>,
}

/// Whether `bytes` are meant as a backup, sound or not.
pub fn is_backup(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(MAX_INPUT_BYTES)];
    let text = decode_text(start);
    // Its keys may come in any order, so the start of a large one may hold only saves.
    let is_marked = |from: usize| {
        ["cairn-backup", "cairn.save.", "\"journal\""]
            .iter()
            .any(|mark| text[from..].contains(mark))
    };
    text.find('{').is_some_and(is_marked) && !matches!(RecordText::find(start), Ok(Some(_)))
}

impl<D: Device> Library<D> {
    /// Damaged saves and those of a later Cairn are in it too.
    pub fn backup(&self) -> String {
        // By this the backup is known again as the owner's, here and wherever they claim it.
        if !self.latest_journal().has_owner() {
            self.note([Fact::Owner(self.shelf.device.random_number())]);
        }
        let keys = self.shelf.keys();
        let saves =
            keys.iter().filter_map(|key| self.shelf.get(key).map(|it| (key.stored(&it), it)));
        let backup = Backup {
            version: VERSION,
            saves: saves.collect(),
            journal: self.journal().lines().map(|line| line.text()).collect(),
            tables: self.kept_under(TABLE_PREFIX).into_iter().collect(),
            kept: BTreeMap::new(),
        };
        serde_json::to_string_pretty(&backup).expect("a backup is plain data") + "\n"
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents, Message> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(message!("backup-too-large"));
    }
    if let Some(cause) = not_plain_text(bytes) {
        return Err(cause);
    }
    let text = unquoted(&decode_text(bytes));
    if version(&text).is_some_and(|version| version > VERSION) {
        return Err(message!("backup-later-version"));
    }
    // A message may have words, or a code fence, around it.
    let (before, json) = text.split_at(text.find('{').unwrap_or_default());
    let backup = Backup::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| refusal(&text, before.matches('\n').count() + error.line()))?;
    if text.contains('\u{fffd}') && str::from_utf8(bytes).is_err() {
        return Err(message!("backup-bad-encoding"));
    }
    let own = |(stored, value): (String, String)| {
        let key = Key::from_stored(&stored).filter(|_| stored.len() <= LONGEST_KEY);
        Ok((key.ok_or(message!("backup-foreign-key"))?, respaced(value)))
    };
    let saves = backup.saves.into_iter().map(own).collect::<Result<_, Message>>()?;
    let lines = backup.journal.iter().flat_map(|line| Line::all_in(line)).collect();
    let tables = backup.tables.into_iter().filter(|(name, _)| name.starts_with(TABLE_PREFIX));
    Ok(Contents { saves, lines, kept: backup.kept, tables: tables.collect() })
}

/// Without what mail puts at the ends of lines. No string of JSON reaches those.
fn unquoted(text: &str) -> String {
    let is_margin =
        |mark: char| mark.is_whitespace() || matches!(mark, '>' | '\u{feff}' | '\u{200b}');
    let lines = text.split('\n').map(|line| line.trim_start_matches(is_margin).trim_end());
    lines.collect::<Vec<_>>().join("\n")
}

/// Mends a value whose spaces an editor has changed, if its checksum then holds.
fn respaced(value: String) -> String {
    let plain = value.trim().replace('\u{a0}', " ");
    if plain != value && Save::read(&plain).is_some() { plain } else { value }
}

/// Why `text` stopped being a backup at `line`.
fn refusal(text: &str, line: usize) -> Message {
    let stopped_at = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let is_curly = |mark: char| matches!(mark, '\u{201c}'..='\u{201e}' | '«' | '»');
    if stopped_at.contains(is_curly) && !stopped_at.starts_with("\"cairn.save.") {
        message!("backup-curly-quotes", line = line)
    } else {
        message!("backup-damaged", line = line)
    }
}

/// Read by itself, since the rest of a later version's backup may have any shape.
fn version(text: &str) -> Option<u32> {
    let rest = text.split_once(MARK)?.1.trim_start().strip_prefix(':')?.trim_start();
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
