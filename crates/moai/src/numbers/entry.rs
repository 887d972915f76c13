//! A set's plain counts as one table, which its lines, its packing, its limits and its form share.

use std::ops::RangeInclusive;

use crate::{Card, Cards, Crew, Numbers, Space, Strength};

/// One count of a set, or a row of them. Links store them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Workers,
    StartingWorkers,
    Cards,
    StartingHand,
    ForestSpaces,
    VolcanoSpaces,
    Fields,
    RuinedFields,
    SpareFields,
}

impl Entry {
    pub const ALL: [Self; 9] = [
        Self::Workers,
        Self::StartingWorkers,
        Self::Cards,
        Self::StartingHand,
        Self::ForestSpaces,
        Self::VolcanoSpaces,
        Self::Fields,
        Self::RuinedFields,
        Self::SpareFields,
    ];

    /// As in a record's `set` line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Workers => "workers",
            Self::StartingWorkers => "starting-workers",
            Self::Cards => "cards",
            Self::StartingHand => "starting-hand",
            Self::ForestSpaces => "forest-spaces",
            Self::VolcanoSpaces => "volcano-spaces",
            Self::Fields => "fields",
            Self::RuinedFields => "ruined-fields",
            Self::SpareFields => "spare-fields",
        }
    }

    /// What its counts may add up to; of the ruined fields, what each may be.
    pub fn limits(self) -> RangeInclusive<u8> {
        match self {
            Self::Workers | Self::StartingWorkers | Self::Fields => 1..=30,
            Self::Cards => 0..=60,
            Self::StartingHand => 0..=12,
            Self::ForestSpaces | Self::VolcanoSpaces => 1..=Space::MOST_IN_ZONE,
            Self::RuinedFields | Self::SpareFields => 0..=30,
        }
    }

    pub fn get(self, numbers: &Numbers) -> Vec<u8> {
        let crew = |crew: Crew| Strength::ALL.map(|strength| crew[strength]).to_vec();
        match self {
            Self::Workers => crew(numbers.workers),
            Self::StartingWorkers => crew(numbers.starting_workers),
            Self::Cards => Card::ALL.map(|card| numbers.cards[card]).to_vec(),
            Self::StartingHand => vec![numbers.starting_hand],
            Self::ForestSpaces => vec![numbers.forest_spaces],
            Self::VolcanoSpaces => vec![numbers.volcano_spaces],
            Self::Fields => vec![numbers.fields],
            Self::RuinedFields => numbers.ruined_fields.to_vec(),
            Self::SpareFields => vec![numbers.spare_fields],
        }
    }

    /// There are as many `counts` as [`Self::get`] gives.
    pub fn set(self, numbers: &mut Numbers, counts: &[u8]) {
        let crew = || Crew::from_fn(|strength| counts[strength as usize]);
        match self {
            Self::Workers => numbers.workers = crew(),
            Self::StartingWorkers => numbers.starting_workers = crew(),
            Self::Cards => numbers.cards = Cards::from_fn(|card| counts[card as usize]),
            Self::StartingHand => numbers.starting_hand = counts[0],
            Self::ForestSpaces => numbers.forest_spaces = counts[0],
            Self::VolcanoSpaces => numbers.volcano_spaces = counts[0],
            Self::Fields => numbers.fields = counts[0],
            Self::RuinedFields => numbers.ruined_fields.copy_from_slice(counts),
            Self::SpareFields => numbers.spare_fields = counts[0],
        }
    }
}
