//! A save's value: `CHECKSUM STAGE UPDATED DETAILS`, a line break, and the packed record.

use cairn_core::{Game, PackedRecord, Record, Unpacked, checksum};

use crate::details::Details;

/// Enough of a value's start to hold its [`Head`], and the first of its details.
pub(crate) const HEAD_LENGTH: usize = 50;

/// What the list is sorted by.
pub(crate) struct Head {
    pub is_over: bool,
    pub updated: u64,
    /// These two only if they are the first of the details.
    pub daily: Option<String>,
    pub is_unsent: bool,
}

impl Head {
    pub(crate) fn read(value: &str) -> Option<Self> {
        let mut words = value.splitn(4, ' ').skip(1);
        let is_over = match words.next()? {
            "over" => true,
            "open" => false,
            _ => return None,
        };
        let updated = words.next()?.parse().ok()?;
        let first = words.next().and_then(first_detail).unwrap_or_default();
        Some(Self { is_over, updated, daily: first.daily, is_unsent: first.unsent > 0 })
    }
}

/// The first field of details whose JSON may be cut short after it.
fn first_detail(json: &str) -> Option<Details> {
    serde_json::from_str(&format!("{}}}", json.split_once(',')?.0)).ok()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub updated: u64,
    pub details: Details,
    pub packed: String,
}

impl Save {
    pub(crate) fn value(&self) -> String {
        let stage = if self.details.is_over() { "over" } else { "open" };
        let details = serde_json::to_string(&self.details).expect("details are plain data");
        let rest = format!("{stage} {} {details}\n{}", self.updated, self.packed);
        format!("{:08x} {rest}", checksum(&rest))
    }

    /// `None` if `value` is damaged.
    pub(crate) fn read(value: &str) -> Option<Self> {
        let (claimed, rest) = value.split_once(' ')?;
        if claimed != format!("{:08x}", checksum(rest)) {
            return None;
        }
        Some(Self {
            updated: Head::read(value)?.updated,
            details: Details::salvage(value)?,
            packed: rest.split_once('\n')?.1.to_owned(),
        })
    }

    /// Tells its moves from those of any other variant of the game, without replaying them.
    pub(crate) fn course(&self) -> u32 {
        let after_opening = self.packed.split_once('.').map_or("", |(_, rest)| rest);
        checksum(after_opening.rsplit_once('.').map_or("", |(runs, _)| runs))
    }

    pub(crate) fn record<G: Game>(&self) -> Option<Record<G>> {
        match PackedRecord::read(&self.packed)?.unpack()? {
            Unpacked::Whole(record) => Some(record),
            Unpacked::Part(_) => None,
        }
    }
}

/// The record in a value, however damaged what comes before it, if its own header is sound.
pub(crate) fn salvage_record(value: &str) -> Option<PackedRecord<'_>> {
    let after_line_break = value.split_once('\n').map(|(_, packed)| packed);
    let after_details = value.rsplit_once('}').and_then(|(_, rest)| rest.get(1..));
    after_line_break.into_iter().chain(after_details).find_map(PackedRecord::read)
}
