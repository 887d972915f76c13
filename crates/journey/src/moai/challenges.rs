use cairn_games::GameId;

use crate::Measure::*;
use crate::need::WIN;
use crate::{Challenge, Need};

const fn at(stop: u8, id: &'static str, needs: [&'static [Need]; 3]) -> Challenge {
    Challenge { id, game: GameId::Moai, stop, needs }
}

#[rustfmt::skip]
pub(crate) const CHALLENGES: &[Challenge] = &[
    at(1, "first-statues", [&[Carved.at_least(2)], &[WIN], &[Carved.at_least(3)]]),
    at(2, "timber", [&[WoodTaken.at_least(4)], &[WIN], &[WoodTaken.at_least(7)]]),
    at(3, "colossus", [&[Tallest.at_least(12)], &[WIN], &[Tallest.at_least(14)]]),
    at(4, "after-you", [&[WIN, CardsBid.at_most(4)], &[Births.at_least(7)], &[CardsBid.at_most(2)]]),
    at(5, "hungry-season", [&[Raids.at_least(3)], &[WIN], &[Raids.at_least(5)]]),
    at(6, "call-the-bluff", [&[FightsWon.at_least(4)], &[WIN], &[FightsWon.at_least(6)]]),
    at(7, "no-fields", [&[WIN, Starved.at_most(1)], &[Starved.at_most(0)], &[Lead.at_least(8)]]),
    at(8, "many-hands", [&[Workers.at_least(14), Starved.at_most(2)], &[WIN], &[Workers.at_least(16)]]),
    at(9, "the-avenue", [&[Statues.at_least(6), WIN], &[Lead.at_least(4)], &[Statues.at_least(7)]]),
    at(10, "broad-daylight", [&[WIN], &[FightsWon.at_least(2)], &[Lead.at_least(8)]]),
    at(11, "what-stands", [&[WIN, Toppled.at_least(1)], &[Lead.at_least(3)], &[Lead.at_least(6)]]),
    at(12, "sails-in-sight", [&[WIN], &[Lead.at_least(2)], &[Lead.at_least(4)]]),
];
