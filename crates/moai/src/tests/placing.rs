use super::Table;
use crate::{Refusal, Step};

#[test]
fn workers_go_face_down_except_in_the_fields() {
    let table = Table::new(2).reserve(1, "1 2 3 3").boats(1, 1).placing();
    let table = table.play("place 1 forest2, pass, place 2 field, pass, place 3 boat");
    assert_eq!(table.workers(1), "3@boat 2@field 1@forest2");
}

#[test]
fn open_workers_places_all_face_up() {
    let table = Table::with_options(2, &["open-workers"]).reserve(1, "1 2").placing();
    assert_eq!(table.play("place 1 volcano2").workers(1), "1*@volcano2");
}

#[test]
fn a_volcano_space_holds_one_clan_and_a_forest_space_any() {
    let table = Table::new(2).reserve(1, "1 1").reserve(2, "2 2").placing();
    let table = table.play("place 1 volcano1");
    assert!(matches!(table.refusal("place 2 volcano1"), Refusal::VolcanoTaken(_)));
    assert!(table.moves().contains("place 2 volcano2"));
    assert!(table.play("place 2 forest1").moves().contains("forest1, place 1 forest2"));
}

#[test]
fn a_field_holds_one_farmer() {
    let mut table = Table::new(2).board(2, "1@field 1@field").reserve(1, "3").placing();
    table.position.island.fields = 2;
    assert_eq!(table.refusal("place 3 field"), Refusal::FieldsFull);
}

#[test]
fn a_fisher_needs_an_empty_boat_of_the_clans_own() {
    let table = Table::new(2).boats(1, 1).boats(2, 1).board(1, "1@boat").reserve(1, "3").placing();
    assert_eq!(table.refusal("place 3 boat"), Refusal::NoFreeBoat);
}

#[test]
fn every_worker_must_be_placed() {
    let table = Table::new(2).board(1, "1@forest1 2@forest2").reserve(1, "3").placing();
    assert_eq!(table.refusal("pass"), Refusal::MustPlace);
    assert_eq!(table.refusal("swap 1@forest1 2@forest2"), Refusal::MustPlace);
}

fn swapping(workers: &str) -> Table {
    Table::new(2).board(1, workers).reserve(2, "1").placing()
}

#[test]
fn swapped_workers_keep_their_faces() {
    let table = swapping("1*@forest1 3@volcano1").play("swap 3@volcano1 1*@forest1");
    assert_eq!(table.workers(1), "3@forest1 1*@volcano1");
}

#[test]
fn a_worker_that_enters_a_field_turns_up_and_one_that_leaves_stays_up() {
    let table = swapping("1@forest1 3@field").play("swap 1@forest1 3@field");
    assert_eq!(table.workers(1), "1@field 3*@forest1");
}

#[test]
fn equal_workers_may_be_swapped_but_not_within_the_fields() {
    let table = swapping("1@field 2@field 2@forest1");
    assert_eq!(table.moves(), "pass, swap 1@field 2@forest1, swap 2@field 2@forest1");
    assert_eq!(table.refusal("swap 1@field 2@field"), Refusal::SameSpace);
}

#[test]
fn the_step_ends_as_soon_as_all_reserves_are_empty() {
    let table = Table::new(3).reserve(2, "3").placing().play("pass, place 3 field");
    assert_eq!(table.phase().step(), Some(Step::Upkeep));
}
