//! Each game's components.

mod glen_more;
mod moai;
