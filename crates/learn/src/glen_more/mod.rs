//! Teaches Glen More.

mod help;
mod rules;

pub use help::{best_deal, card_help, cost_help, kind_help, kind_name};
pub use rules::{Figure, rules};
