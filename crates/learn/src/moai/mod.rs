//! Teaches Moai.

mod help;
mod rules;

pub use help::{card_help, card_name, epoch_help, epoch_name, epoch_symbols};
pub use rules::{Figure, rules};
