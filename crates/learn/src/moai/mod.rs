//! Teaches Moai.

mod help;
mod numbers;
mod rules;

use cairn_moai::Moai;

use crate::Lesson;
pub use help::{card_help, card_name, epoch_help, epoch_name, epoch_symbols};
pub use numbers::{numbers_changes, numbers_help, numbers_name, offered_numbers};
pub use rules::{Figure, rules};

pub fn lesson() -> Lesson<Moai> {
    Lesson::parse(include_str!("../../lessons/moai.cairn"))
}
