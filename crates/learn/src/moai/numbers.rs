//! The sets of numbers, as a player is offered them.

use cairn_core::{Message, message};
use cairn_moai::Numbers;

/// Every set, the newest first.
pub fn offered_numbers() -> impl Iterator<Item = &'static Numbers> {
    Numbers::SETS.iter().copied().rev()
}

pub fn numbers_name(numbers: &Numbers) -> Message {
    message!(key(numbers))
}

/// Says whether the set keeps the published numbers, and that the rest is ours.
pub fn numbers_help(numbers: &Numbers) -> Message {
    message!(format!("{}-detail", key(numbers)))
}

fn key(numbers: &Numbers) -> String {
    format!("moai-numbers-{}", numbers.option.unwrap_or("plain"))
}
