use cairn_games::GameId;

use crate::Measure::*;
use crate::need::WIN;
use crate::{Challenge, Need};

const fn at(stop: u8, id: &'static str, needs: [&'static [Need]; 3]) -> Challenge {
    Challenge { id, game: GameId::Moai, stop, needs }
}

#[rustfmt::skip]
pub(crate) const CHALLENGES: &[Challenge] = &[
    at(1, "first-statues", [&[Carved.at_least(2)], &[WIN], &[Carved.at_least(4), Starved.at_most(2)]]),
];
