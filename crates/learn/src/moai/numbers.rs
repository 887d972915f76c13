//! The sets of numbers, as a player is offered them.

use cairn_core::{Message, message};
use cairn_moai::{Entry, Numbers};

/// Every set, the newest first.
pub fn offered_numbers() -> impl Iterator<Item = &'static Numbers> {
    Numbers::SETS.iter().copied().rev()
}

pub fn numbers_name(numbers: &Numbers) -> Message {
    message!(key(numbers))
}

/// Says whether the set keeps the published numbers, and that the rest is ours.
pub fn numbers_help(numbers: &Numbers) -> Message {
    match numbers == numbers.base() {
        true => message!(format!("{}-detail", key(numbers))),
        false => message!("moai-numbers-own-detail", base = numbers_name(numbers)),
    }
}

/// Each way in which `numbers` differ from their named set.
pub fn numbers_changes(numbers: &Numbers) -> Vec<Message> {
    let base = numbers.base();
    let changed = |what: &str, [own, usual]: [Vec<u8>; 2]| {
        let what = message!(format!("moai-entry-{what}"));
        (own != usual).then(|| message!("moai-change", what = what, own = own, usual = usual))
    };
    let counts = |entry: Entry| changed(entry.name(), [numbers, base].map(|set| entry.get(set)));
    let mut changes: Vec<Message> = Entry::ALL.into_iter().filter_map(counts).collect();
    if numbers.statues != base.statues {
        let heights: Vec<u8> = numbers.statues.heights().collect();
        changes.push(message!("moai-change-statues", count = heights.len(), heights = heights));
    }
    if numbers.fallen_statue != base.fallen_statue {
        changes.push(message!("moai-change-fallen"));
    }
    if numbers.epoch_cards != base.epoch_cards {
        let new =
            numbers.epoch_cards.iter().filter(|card| !base.epoch_cards.contains(card)).count();
        changes.push(message!(
            "moai-change-epoch-cards",
            count = numbers.epoch_cards.len(),
            new = new
        ));
    }
    changes
}

fn key(numbers: &Numbers) -> String {
    format!("moai-numbers-{}", numbers.option.unwrap_or("plain"))
}
