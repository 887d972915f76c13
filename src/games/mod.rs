//! Each game's components.

mod count_up;
mod final_sheet;
mod glen_more;
pub(crate) mod moai;
mod pool;
mod showcase;
mod sketch;
mod sound;
mod spoken;
mod steady;
mod victory;

pub(crate) use showcase::Showcase;
