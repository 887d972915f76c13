use super::position;
use crate::Resource::{Cattle, Grain, Sheep, Stone, Wood};
use crate::{Cell, GlenMore, Line, Refusal, Tile};

/// With `id` at 1,1 in reach, and cubes to be had at the market for 1, 2 and 3 coins.
fn beside(id: &str) -> GlenMore {
    let (map, new, cell) = match Tile::from_id(id).map(Tile::line) {
        Some(Line::Road) => (format!("start@\nforest-0a {id}"), "field-0", "1,0"),
        _ => (format!("start@ field-0\n. {id}"), "forest-0a", "0,1"),
    };
    position(&map, new).with_levels([0; 5]).with_coins(20).after(&format!("take {new} {cell}"))
}

fn points(id: &str, cubes: &str) -> i16 {
    let payment: String = cubes.split_whitespace().map(|cube| format!(" {cube}@market")).collect();
    beside(id).after(&format!("use 1,1{payment}")).first().points
}

#[test]
fn each_producer_yields_its_resource_onto_itself() {
    let producers = ["forest-1a", "quarry-1a", "meadow-1", "pasture-1", "field-1a"];
    let yields = producers.map(|id| beside(id).after("use 1,1").cubes_at("1,1"));
    assert_eq!(yields, [[Wood], [Stone], [Sheep], [Cattle], [Grain]]);
}

#[test]
fn only_the_new_tile_and_the_eight_around_it_activate_and_each_once() {
    let game = position("start@ forest-0b quarry-0b", "meadow-0").after("take meadow-0 0,1");
    assert_eq!(game.moves_like("use"), ["use 0,0", "use 0,1", "use 1,0"]);
    assert_eq!(game.refusal("use 2,0"), Refusal::OutOfReach);
    assert_eq!(game.after("use 1,0").refusal("use 1,0"), Refusal::AlreadyUsed);
}

#[test]
fn a_full_tile_waits_until_a_cube_leaves_it() {
    let game = beside("forest-1a+wood+wood+wood").with_levels([1; 5]);
    assert_eq!(game.refusal("use 1,1"), Refusal::Full);
    assert_eq!(game.after("sell wood@1,1; use 1,1").cubes_at("1,1"), [Wood; 3]);
}

#[test]
fn a_loch_cannot_be_activated() {
    assert_eq!(beside("loch-morar").refusal("use 1,1"), Refusal::Loch);
}

#[test]
fn a_distillery_comes_with_a_barrel_and_makes_one_of_grain() {
    let game = position("start@", "distillery-1b").after("take distillery-1b 1,0 stone@market");
    assert_eq!(game.first().barrels, 1);
    assert_eq!(game.after("use 1,0 grain@market").first().barrels, 2);
}

#[test]
fn butchers_pay_for_their_animals() {
    assert_eq!(points("sheep-butcher-1", "sheep"), 2);
    assert_eq!(points("cattle-butcher-1", "cattle cattle"), 4);
    assert_eq!(points("mixed-butcher-2", "sheep cattle"), 5);
}

#[test]
fn fairs_pay_by_the_number_of_different_resources() {
    let cubes = ["wood", "stone", "sheep", "cattle", "grain"];
    let rates = [1, 2, 3, 4, 5].map(|count| points("large-fair-3", &cubes[..count].join(" ")));
    assert_eq!(rates, [1, 3, 5, 8, 12]);
    let choices =
        ["small-fair-1a", "middle-fair-2"].map(|id| beside(id).moves_like("use 1,1").len());
    assert_eq!(choices, [5 + 10 + 10, 5 + 10 + 10 + 5]);
    let twice = beside("small-fair-1a").refusal("use 1,1 wood@market wood@market");
    assert!(matches!(twice, Refusal::WrongCubes(_)));
}

#[test]
fn grocer_and_bridge_pay_for_their_baskets() {
    assert_eq!(points("grocer-3", "wood wood wood"), 8);
    assert_eq!(points("bridge-3", "wood stone"), 7);
}

#[test]
fn taverns_cost_a_barrel_and_then_pay_for_nothing() {
    assert_eq!([points("tavern-2a", ""), points("large-tavern-3", "")], [3, 4]);
    let game = position("start@ field-0", "tavern-2a forest-1a");
    assert_eq!(game.refusal("take tavern-2a 1,1 barrel"), Refusal::NoBarrel);
}

#[test]
fn the_rulebooks_three_movement_points_move_one_member_or_three() {
    let map = "
        start@    village-0@
        forest-0a .";
    let game = position(map, "village-1b").after("take village-1b 1,1 wood@market");
    let game = game.after("use 0,0; use 1,0; use 1,1");
    let one_member = game.after("move 0,0 0,1; move 0,1 1,0; move 1,0 1,1");
    assert_eq!(one_member.refusal("move 1,1 0,0"), Refusal::NoStep);
    let three_members = game.after("move 0,0 0,1; move 1,0 0,1; move 1,1 0,1");
    assert_eq!(three_members.own().manned().len(), 1);
}

#[test]
fn a_member_steps_only_onto_a_neighbouring_tile() {
    let game =
        position("start@ forest-0b quarry-0b", "meadow-0").after("take meadow-0 0,1; use 0,0");
    assert_eq!(game.refusal("move 0,0 2,0"), Refusal::NotNeighbours);
    assert_eq!(game.refusal("move 0,0 1,1"), Refusal::NoTile(Cell::new(1, 1)));
    assert_eq!(game.refusal("move 1,0 0,0"), Refusal::NoMember(Cell::new(1, 0)));
}

#[test]
fn even_the_last_member_may_be_promoted() {
    let game = beside("forest-1a").after("use 0,0; promote 0,0");
    assert_eq!((game.first().chieftains, game.own().member_count()), (1, 0));
}

#[test]
fn unspent_movement_points_are_lost() {
    assert_eq!(beside("forest-1a").after("use 0,0; end").steps(), 0);
}
