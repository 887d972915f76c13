//! Moai's computer players. `docs/moai-players.md` tells how they work and how strong they are.
//!
//! What is public here serves the trainer in `crates/moai-lab`, and may change with any release.

mod effects;
mod greedy;
mod net;
mod options;
mod player;
mod policy;
mod reason;
mod situation;

pub use net::{Head, Inputs, Net, ROWS, Row, WIDTH};
pub use player::{Shortlist, shortlist, think_among};
pub use policy::{JUDGE_SCALE, Ratings, expected_points, play_round};
pub use situation::Situation;
