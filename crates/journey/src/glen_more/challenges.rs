use cairn_games::GameId;

use crate::Measure::*;
use crate::need::WIN;
use crate::{Challenge, Need};

const fn at(stop: u8, id: &'static str, needs: [&'static [Need]; 3]) -> Challenge {
    Challenge { id, game: GameId::GlenMore, stop, needs }
}

#[rustfmt::skip]
pub(crate) const CHALLENGES: &[Challenge] = &[
    at(1, "market-day", [&[FairPoints.at_least(8)], &[WIN], &[FairPoints.at_least(16)]]),
    at(1, "less-is-more", [&[WIN, FewerTiles.at_least(0)], &[Lead.at_least(15)], &[FewerTiles.at_least(2)]]),
    at(2, "prime-cuts", [&[ButcherPoints.at_least(10)], &[WIN], &[ButcherPoints.at_least(22)]]),
    at(2, "good-neighbours", [&[BusiestTurn.at_least(5)], &[WIN], &[BusiestTurn.at_least(7)]]),
    at(3, "the-gathering", [&[ChieftainLead.at_least(1)], &[WIN], &[ChieftainLead.at_least(5)]]),
    at(3, "twenty-behind", [&[WIN], &[Lead.at_least(10)], &[Lead.at_least(20)]]),
    at(4, "water-of-life", [&[BarrelLead.at_least(1)], &[WIN], &[BarrelLead.at_least(5)]]),
    at(4, "last-orders", [&[TavernPoints.at_least(12)], &[WIN], &[TavernPoints.at_least(24)]]),
    at(5, "twelve-tiles", [&[WIN, Tiles.at_most(12)], &[Tiles.at_most(11)], &[Lead.at_least(10)]]),
    at(5, "broad-acres", [&[WIN, MoreTiles.at_least(4)], &[Lead.at_least(8)], &[MoreTiles.at_least(6)]]),
    at(6, "full-basket", [&[BestTrade.at_least(12)], &[WIN], &[FairPoints.at_least(36)]]),
    at(6, "full-purse", [&[Coins.at_least(10)], &[WIN], &[Coins.at_least(16)]]),
    at(7, "grand-tour", [&[CardLead.at_least(2)], &[WIN], &[CardLead.at_least(3)]]),
    at(7, "the-monster", [&[NessPoints.at_least(20)], &[WIN], &[NessPoints.at_least(30)]]),
    at(8, "home-grown", [&[WIN, Bought.at_most(1)], &[Lead.at_least(10)], &[Bought.at_most(0)]]),
    at(8, "the-laird", [&[CardPoints.at_least(22)], &[WIN], &[CardPoints.at_least(27)]]),
    at(9, "one-great-turn", [&[BestTurn.at_least(18), WIN], &[Lead.at_least(5)], &[BestTurn.at_least(21)]]),
    at(9, "crowded-glen", [&[WIN, AreasLed.at_least(1)], &[Lead.at_least(8)], &[Lead.at_least(15)]]),
    at(10, "not-a-drop", [&[WIN, Barrels.at_most(0)], &[Lead.at_least(5)], &[Lead.at_least(10)]]),
    at(10, "clean-sweep", [&[AreasLed.at_least(3), WIN], &[Lead.at_least(8)], &[Lead.at_least(12)]]),
    at(11, "last-to-leave", [&[ChieftainLead.at_least(1), Members.at_most(0)], &[WIN], &[ChieftainLead.at_least(3), Lead.at_least(8)]]),
    at(11, "village-by-village", [&[WIN], &[Lead.at_least(3)], &[Lead.at_least(6)]]),
    at(12, "photo-finish", [&[WIN], &[Lead.at_least(2)], &[Lead.at_least(4)]]),
    at(12, "the-summit", [&[WIN, AreasLed.at_least(2)], &[Lead.at_least(4)], &[Lead.at_least(8)]]),
];
