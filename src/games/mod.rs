//! Each game's components.

mod count_up;
mod final_sheet;
mod glen_more;
pub(crate) mod moai;
mod pool;
mod sound;
mod steady;
mod victory;
