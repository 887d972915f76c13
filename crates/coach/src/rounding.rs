//! Figures as the coach gives them.

use cairn_core::{BySeat, Game};

pub(crate) fn rounded<G: Game>(game: &G, chances: BySeat<f32>) -> Vec<f32> {
    game.players().seats().map(|seat| thousandths(chances[seat])).collect()
}

/// Adding nought turns `-0.0` into `0.0`.
pub(crate) fn thousandths(value: f32) -> f32 {
    (1000.0 * value).round() / 1000.0 + 0.0
}

pub(crate) fn tenths(value: f32) -> f32 {
    (10.0 * value).round() / 10.0 + 0.0
}
