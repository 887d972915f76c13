//! Moai's computer players. `docs/moai-players.md` tells how they work and how strong they are.

mod closer;
mod effects;
mod greedy;
#[cfg(feature = "lab")]
pub(crate) mod lab;
mod manner;
mod net;
mod options;
mod player;
mod policy;
mod reason;
mod sheet;
mod situation;
#[cfg(test)]
mod tests;
