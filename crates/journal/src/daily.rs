use cairn_core::{Bot, Seed};

/// The rivals of the daily deal, in the seats after the person's.
pub const DAILY_RIVALS: [Bot; 2] = [Bot::Medium, Bot::Hard];

/// The seed that everyone plays on a day: 20261225 on 25 December 2026.
pub fn daily_seed(year: u32, month: u32, day: u32) -> Seed {
    Seed(u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day))
}
