//! Teaches Glen More.

mod help;
mod rules;

use cairn_glen_more::GlenMore;

use crate::Lesson;
pub use help::{best_deal, card_help, cost_help, kind_help, kind_name};
pub use rules::{Figure, rules};

pub fn lesson() -> Lesson<GlenMore> {
    Lesson::parse(include_str!("../../lessons/glen-more.cairn"))
}
