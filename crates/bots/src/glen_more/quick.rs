//! Play at a glance, by the linear policy alone.

use cairn_core::Random;
use cairn_glen_more::{GlenMore, Phase};

use super::net::Evaluator;
use super::playout::{Openings, settle_chance};
use super::routine::{self, Usual};

/// Plays chance, then quickly the most appealing tile. Returns how many moves that was.
pub(super) fn play_likeliest(game: &mut GlenMore, random: &mut Random) -> u32 {
    let mut guide = Usual { moves: settle_chance(game, random) };
    if game.phase() != Phase::Over {
        let openings = Openings::of(game);
        let (mut best, mut most) = (0, f32::MIN);
        for (place, appeal) in Evaluator::in_use().appeals(game, &openings).enumerate() {
            (best, most) = if appeal > most { (place, appeal) } else { (best, most) };
        }
        routine::play(game, openings.list[best].start, &mut guide);
    }
    guide.moves
}
