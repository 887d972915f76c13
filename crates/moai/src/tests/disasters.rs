use super::{Table, crew, seat};
use crate::{Refusal, Statues};

/// Seat 1 keeps a worker in reserve, so that the round halts at the placing.
fn island(players: usize) -> Table {
    Table::new(players).reserve(1, "1")
}

#[test]
fn each_player_takes_one_card_and_the_rest_is_discarded() {
    let table = island(2).offering("calm-1a calm-1b boat-1a").play("choose calm-1b");
    assert_eq!(table.moves(), "choose calm-1a, choose boat-1a");
    assert_eq!(table.play("choose boat-1a").position.island.offered().count(), 0);
}

#[test]
fn a_disaster_with_a_target_must_strike_an_opponent() {
    let table = island(2).wood(1, 1).wood(2, 1).offering("fire-1a");
    assert_eq!(table.moves(), "choose fire-1a 2 wood");
    assert_eq!(table.refusal("choose fire-1a"), Refusal::TargetNeeded);
    assert_eq!(table.refusal("choose fire-1a 1 wood"), Refusal::NotARival(seat(1)));
    assert_eq!(table.refusal("choose fire-1a 2 boat"), Refusal::NoSuchTarget);
}

#[test]
fn a_disaster_without_a_target_is_taken_for_its_numbers() {
    assert_eq!(island(2).offering("fire-1a").moves(), "choose fire-1a");
}

#[test]
fn fire_burns_one_wood() {
    let mut table = island(2).wood(2, 2).offering("fire-1a").play("choose fire-1a 2 wood");
    assert_eq!(table.holdings(2).wood, 1);
}

#[test]
fn fire_displaces_the_weakest_fisher() {
    let table = island(2).boats(2, 2).board(2, "3*@boat 2*@boat").offering("fire-1a");
    let mut table = table.play("choose fire-1a 2 boat");
    assert_eq!((table.holdings(2).boats, table.clan(2).reserve), (1, crew("2")));
    assert_eq!(table.workers(2), "3*@boat");
}

#[test]
fn fire_takes_an_empty_boat_first() {
    let table = island(2).boats(2, 2).board(2, "1*@boat").offering("fire-1a");
    assert_eq!(table.play("choose fire-1a 2 boat").workers(2), "1*@boat");
}

#[test]
fn sickness_takes_a_worker_of_the_victims_choice_from_the_named_space() {
    let table = island(3).board(3, "1@forest1 3*@forest1 2@field").offering("sickness-1 calm-1a");
    assert_eq!(table.refusal("choose sickness-1 3 forest2"), Refusal::NoSuchTarget);
    let table = table.play("choose sickness-1 3 forest1");
    assert!(table.is_next(3));
    assert_eq!(table.moves(), "lose 1@forest1, lose 3*@forest1");
    let mut table = table.play("lose 1@forest1");
    assert!(table.is_next(2));
    assert_eq!(table.clan(3).supply.count(), 16);
}

#[test]
fn erosion_ruins_an_empty_field_or_sends_an_opponents_farmer_home() {
    let table = island(2).board(1, "1@field").board(2, "2@field 2@field").offering("erosion-1a");
    assert_eq!(table.moves(), "choose erosion-1a empty, choose erosion-1a 2 2");
    let mut table = table.play("choose erosion-1a 2 2");
    assert_eq!((table.position.island.fields, table.position.empty_fields()), (6, 4));
    assert_eq!(table.clan(2).reserve, crew("2"));
}

#[test]
fn erosion_stops_at_two_more_fields_than_players() {
    let mut table = island(2).board(2, "2@field").offering("erosion-1a erosion-1b");
    table.position.island.fields = 5;
    let table = table.play("choose erosion-1a empty");
    assert_eq!(table.moves(), "choose erosion-1b");
    assert_eq!(table.refusal("choose erosion-1b empty"), Refusal::ErosionSpent);
}

#[test]
fn a_toppled_statue_is_worth_half_and_cannot_fall_again() {
    let table = island(3).statues(3, &[7]).offering("topple-3a topple-3b");
    let mut table = table.play("choose topple-3a 3 7");
    assert_eq!(table.holdings(3).fallen, Statues::of(&[7]));
    assert_eq!(table.position.score(seat(3)).total(), 3);
    assert_eq!(table.moves(), "choose topple-3b");
}

#[test]
fn mercy_spares_a_clan_that_was_struck_this_round() {
    let struck = |options| {
        let table = Table::with_options(3, options).wood(3, 2).offering("fire-1a fire-1b");
        table.play("choose fire-1a 3 wood")
    };
    assert_eq!(struck(&[]).moves(), "choose fire-1b 3 wood");
    assert_eq!(struck(&["mercy"]).moves(), "choose fire-1b");
    assert_eq!(struck(&["mercy"]).refusal("choose fire-1b 3 wood"), Refusal::Spared(seat(3)));
}
