//! Chance for lines of play that are to be compared.

use cairn_core::Random;
use cairn_glen_more::{GlenMore, Phase};

/// Draws and rolls have a generator each. So all lines meet the same tiles and the same throws in
/// the same order, however their turns mix the two.
#[derive(Clone)]
pub(super) struct Luck {
    draws: Random,
    rolls: Random,
}

impl Luck {
    pub(super) fn new(random: &mut Random) -> Self {
        Self { draws: Random::new(random.next_u64()), rolls: Random::new(random.next_u64()) }
    }

    /// Plays chance until a seat is next or the game is over.
    #[inline]
    pub(super) fn settle(&mut self, game: &mut GlenMore) {
        loop {
            let random =
                if game.phase() == Phase::Roll { &mut self.rolls } else { &mut self.draws };
            let Some(action) = game.random_chance(random) else { return };
            game.apply(action, &mut |_| {});
        }
    }
}
