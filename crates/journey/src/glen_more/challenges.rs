use cairn_games::GameId;

use crate::Measure::*;
use crate::need::WIN;
use crate::{Challenge, Need};

const fn at(stop: u8, id: &'static str, needs: [&'static [Need]; 3]) -> Challenge {
    Challenge { id, game: GameId::GlenMore, stop, needs }
}

#[rustfmt::skip]
pub(crate) const CHALLENGES: &[Challenge] = &[
    at(1, "market-day", [&[FairPoints.at_least(8)], &[WIN], &[FairPoints.at_least(24)]]),
    at(1, "less-is-more", [&[WIN, FewerTiles.at_least(1)], &[Lead.at_least(20)], &[FewerTiles.at_least(4)]]),
    at(2, "prime-cuts", [&[ButcherPoints.at_least(10)], &[WIN], &[ButcherPoints.at_least(22)]]),
];
