use super::position;
use crate::{Cell, Line, Refusal, Tile};

#[test]
fn a_tile_needs_an_empty_cell() {
    let game = position("start@", "forest-0b");
    assert_eq!(game.refusal("take forest-0b 0,0"), Refusal::CellTaken(Cell::START));
}

#[test]
fn a_tile_must_share_an_edge_not_just_a_corner() {
    assert_eq!(position("start@", "forest-1a").refusal("take forest-1a 1,1"), Refusal::Detached);
}

#[test]
fn a_clan_member_must_stand_in_one_of_the_eight_cells_around() {
    let game = position("start@ forest-0b quarry-0b", "field-1a");
    assert_eq!(game.moves_like("take"), ["take field-1a 1,-1", "take field-1a 1,1"]);
    assert_eq!(game.refusal("take field-1a 2,1"), Refusal::NoMemberNear);
}

#[test]
fn a_plain_edge_may_face_neither_river_nor_road() {
    let game = position("start@", "forest-1a");
    assert_eq!(game.refusal("take forest-1a 0,1"), Refusal::RiverMeetsPlain);
    assert_eq!(game.refusal("take forest-1a 1,0"), Refusal::RoadMeetsPlain);
}

#[test]
fn a_river_tile_must_join_the_river() {
    let game = position("start@ forest-0b", "meadow-0");
    assert_eq!(game.moves_like("take"), ["take meadow-0 0,-1", "take meadow-0 0,1"]);
    assert_eq!(game.refusal("take meadow-0 1,1"), Refusal::OffRiver);
}

#[test]
fn a_road_tile_must_join_the_road() {
    let game = position("start@\nmeadow-0", "field-0");
    assert_eq!(game.moves_like("take"), ["take field-0 -1,0", "take field-0 1,0"]);
    assert_eq!(game.refusal("take field-0 1,1"), Refusal::OffRoad);
}

#[test]
fn a_tile_beyond_the_rivers_end_blocks_it() {
    let map = "
        start@     forest-0b
        .          field-1a
        quarry-1a  meadow-1";
    let game = position(map, "meadow-0");
    assert_eq!(game.moves_like("take"), ["take meadow-0 0,-1"]);
    assert_eq!(game.refusal("take meadow-0 0,1"), Refusal::RiverMeetsPlain);
}

#[test]
fn a_tile_beyond_the_roads_end_blocks_it() {
    let map = "
        start@    .         quarry-1a
        meadow-0  field-1a  meadow-1";
    let game = position(map, "field-0");
    assert_eq!(game.moves_like("take"), ["take field-0 -1,0"]);
    assert_eq!(game.refusal("take field-0 1,0"), Refusal::RoadMeetsPlain);
}

#[test]
fn the_member_paid_for_a_tile_cannot_also_stand_beside_it() {
    let game = position("start@ forest-0b quarry-0b@", "loch-ness");
    assert_eq!(game.refusal("take loch-ness 0,1 member@0,0"), Refusal::NoMemberNear);
    game.after("take loch-ness 0,1 member@2,0");
}

#[test]
fn a_territory_may_be_a_line_of_over_fifty_tiles() {
    let arm = Tile::all().filter(|tile| tile.line() == Line::Plain).map(Tile::id).cycle();
    let arm: Vec<&str> = arm.take(55).collect();
    let map = format!("start\nmeadow-0 {}@", arm.join(" "));
    let game = position(&map, "field-1a meadow-2");
    let cells = ["54,0", "54,2", "55,0", "55,2", "56,1"];
    assert_eq!(game.moves_like("take"), cells.map(|cell| format!("take field-1a {cell}")));
    let game = game.after("take field-1a 56,1");
    let reach: Vec<i8> = game.reach().iter().map(|plot| game.own().cell(plot).x).collect();
    assert_eq!(reach, [55, 56]);
}

#[test]
fn a_cell_at_the_rim_of_the_number_range_is_just_refused() {
    let game = position("start@", "forest-1a");
    assert_eq!(game.refusal("take forest-1a 127,-128"), Refusal::Detached);
}
