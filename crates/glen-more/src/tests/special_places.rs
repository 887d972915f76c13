use cairn_core::Seat;

use super::{position, tile};
use crate::Resource::{Cattle, Grain, Stone, Wood};
use crate::{Area, GlenMore, Reckoning, Refusal};

/// Just after taking `id` in the first legal way, with coins enough.
fn taking(id: &str) -> GlenMore {
    let game = position("start@ field-0", id).with_coins(20);
    let game = game.after(&game.moves_like("take")[0]);
    assert!(game.first().cards.has(tile(id).kind()));
    game
}

fn reckoning(map: &str) -> Reckoning {
    position(map, "").reckoning_now(Seat::FIRST)
}

#[test]
fn castle_stalker_brings_two_members_and_a_tam() {
    let game = taking("castle-stalker");
    assert_eq!((game.own().member_count(), game.first().tams), (1 + 2, 1));
}

#[test]
fn castle_moil_brings_a_barrel_and_a_tam() {
    let game = taking("castle-moil");
    assert_eq!((game.first().barrels, game.first().tams, game.own().member_count()), (1, 1, 2));
}

#[test]
fn armadale_castle_brings_three_coins_and_a_tam() {
    let game = taking("armadale-castle");
    assert_eq!((game.first().coins, game.first().tams), (20 - 4 + 3, 1));
}

#[test]
fn castle_of_mey_doubles_chieftains_but_not_tams() {
    let game = taking("castle-of-mey").with_clan(Seat::FIRST, |clan| clan.chieftains = 2);
    assert_eq!(Area::Chieftains.count(game.first()), 2 * 2 + 1);
}

#[test]
fn duart_castle_pays_for_villages_with_the_start_village_but_no_castle() {
    assert_eq!(reckoning("start village-0\n. duart-castle castle-moil").duart_castle, 6);
    assert_eq!(taking("duart-castle").first().tams, 0);
}

#[test]
fn donan_castle_brings_two_barrels_and_a_tam() {
    let game = taking("donan-castle");
    assert_eq!((game.first().barrels, game.first().tams), (2, 1));
}

#[test]
fn cawdor_castle_brings_three_tams() {
    assert_eq!(taking("cawdor-castle").first().tams, 3);
}

#[test]
fn iona_abbey_yields_any_resource_and_pays_for_yellow_tiles_and_itself() {
    let game = taking("iona-abbey");
    assert_eq!(game.refusal("use -1,0"), Refusal::ResourceNotNamed);
    assert_eq!(game.refusal("use 0,0 wood"), Refusal::NoChoice);
    assert_eq!(game.after("use -1,0 cattle").cubes_at("-1,0"), [Cattle]);
    assert_eq!(reckoning("start iona-abbey forest-0b distillery-1b field-0").iona_abbey, 6);
}

#[test]
fn loch_lochy_brings_any_two_cubes_before_anything_else() {
    let game = taking("loch-lochy").after("gain stone");
    assert_eq!(game.refusal("sell stone@0,-1"), Refusal::GainIsOwed);
    assert_eq!(game.refusal("end"), Refusal::GainIsOwed);
    let game = game.after("gain stone");
    assert_eq!(game.cubes_at("0,-1"), [Stone, Stone]);
    assert_eq!(game.refusal("gain stone"), Refusal::NoGainOwed);
}

#[test]
fn loch_morar_pays_for_green_tiles() {
    assert_eq!(reckoning("start field-0 pasture-2 forest-0b\nloch-morar").loch_morar, 4);
}

#[test]
fn loch_ness_activates_one_more_tile_from_its_own_turn_on() {
    let game = position("start@@ field-0 forest-0b quarry-0b", "loch-ness");
    let game = game.after("take loch-ness 0,1 member@0,0; use 1,0");
    assert_eq!(game.refusal("use 1,0"), Refusal::AlreadyUsed);
    assert_eq!(game.after("use 3,0").refusal("use 2,0"), Refusal::OutOfReach);
    let later = position("start@ field-0 forest-0b\nloch-ness", "meadow-0");
    assert_eq!(later.after("take meadow-0 0,-1; use 2,0").cubes_at("2,0"), [Wood]);
}

#[test]
fn loch_ness_may_be_paid_with_a_chieftain() {
    let game = position("start@", "loch-ness field-0");
    assert_eq!(game.refusal("take loch-ness 0,1 chieftain"), Refusal::NoChieftain);
    let game = game.with_clan(Seat::FIRST, |clan| clan.chieftains = 1);
    assert_eq!(game.after("take loch-ness 0,1 chieftain").first().chieftains, 0);
}

#[test]
fn loch_shiel_fills_only_empty_producers_and_an_empty_abbey() {
    let game = position("start@ field-0 forest-0b+wood iona-abbey", "loch-shiel");
    let game = game.after("take loch-shiel 0,1; gain stone");
    assert_eq!(["1,0", "2,0", "3,0"].map(|cell| game.cubes_at(cell)), [[Grain], [Wood], [Stone]]);
    let stocked = position("start@ iona-abbey+wood", "loch-shiel").after("take loch-shiel 0,1");
    assert_eq!(stocked.refusal("gain stone"), Refusal::NoGainOwed);
}

#[test]
fn loch_oich_activates_every_tile_once_and_loch_ness_adds_nothing() {
    let game = position("start@ field-0 forest-0b quarry-0b\nloch-ness", "loch-oich");
    let alike = game.refusal("take loch-oich 0,-1 wood@market wood@market");
    assert!(matches!(alike, Refusal::WrongCubes(_)));
    let game = game.after("take loch-oich 0,-1 wood@market stone@market; use 2,0; use 3,0");
    assert_eq!(game.moves_like("use"), ["use 0,0", "use 1,0"]);
}
