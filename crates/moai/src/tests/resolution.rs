use super::{Table, cards, seat};
use crate::{Event, Phase, Refusal, Statues, Step};

const FARMERS: &str = "3@field 3@field";

#[test]
fn a_lone_clan_takes_the_wood_unrevealed() {
    let mut table = Table::new(2).trees("forest1 forest2").board(1, "1@forest1").resolving();
    assert_eq!((table.holdings(1).wood, table.workers(1).as_str()), (1, "1@forest1"));
    assert_eq!(table.position.island.wood.count(), 1);
}

#[test]
fn several_clans_turn_up_and_the_highest_total_takes_the_wood() {
    let table = Table::new(2).trees("forest1").board(1, "3@forest1");
    let mut table = table.board(2, "2@forest1 2@forest1").resolving();
    assert_eq!((table.holdings(1).wood, table.holdings(2).wood), (0, 1));
    assert_eq!([table.workers(1), table.workers(2)], ["3*@forest1", "2*@forest1"]);
}

#[test]
fn nothing_turns_up_where_there_is_no_wood() {
    let table = Table::new(2).board(1, "3@forest1").board(2, "2@forest1").resolving();
    assert_eq!(table.workers(2), "2@forest1");
}

#[test]
fn the_birdman_settles_a_tie_in_the_forest() {
    let table = Table::new(3).trees("forest4").board(1, "1@forest4");
    let table = table.board(2, "2@forest4").board(3, "1@forest4 1@forest4").resolving();
    assert!(table.is_next(1));
    assert_eq!(table.moves(), "award 2, award 3");
    assert_eq!(table.play("award 3").holdings(3).wood, 1);
}

#[test]
fn carving_costs_a_wood_and_takes_the_tallest_free_statue_within_the_total() {
    let mut table = Table::new(2).wood(1, 1).board(1, "3@volcano1 3@volcano1");
    table.position.island.statues = Statues::of(&[3, 4, 7]);
    let mut table = table.resolving().play("carve volcano1");
    assert_eq!((table.holdings(1).wood, table.holdings(1).standing), (0, Statues::of(&[4])));
    assert_eq!(table.workers(1), "3*@volcano1");
    assert_eq!(table.phase().step(), Some(Step::Food));
}

#[test]
fn each_volcano_space_carves_once_a_round() {
    let table = Table::new(2).wood(1, 3).board(1, "3@volcano1 3@volcano2").resolving();
    let table = table.play("carve volcano1");
    assert_eq!(table.moves(), "pass, carve volcano2");
    assert!(matches!(table.refusal("carve volcano1"), Refusal::NotCarvable(_)));
    assert_eq!(table.play("carve volcano2").phase().step(), Some(Step::Food));
}

#[test]
fn a_total_below_every_statue_can_only_pass() {
    let table = Table::new(2).wood(1, 1).board(1, "2@volcano1").resolving();
    assert_eq!(table.moves(), "pass");
    assert_eq!(table.refusal("carve volcano1"), Refusal::TooWeak { total: 2, shortest: 3 });
}

#[test]
fn farmers_and_fishers_feed_every_worker_on_the_board() {
    let table = Table::new(2).boats(1, 1).board(1, "2@boat 1@field 1@forest1").resolving();
    assert!(table.events.contains(&Event::Ate { seat: seat(1), food: 3, mouths: 3 }));
    assert_eq!(table.workers(1), "2*@boat 1@field 1@forest1");
    assert_eq!(table.phase().step(), Some(Step::Upkeep));
}

#[test]
fn the_shortfall_is_counted_once_even_if_a_farmer_starves() {
    let table = Table::new(2).board(1, "2@field 1@forest1 1@forest2").resolving();
    assert_eq!(table.phase(), Phase::Feed { seat: seat(1), hunger: 1 });
    assert_eq!(table.play("lose 2@field").phase().step(), Some(Step::Upkeep));
}

fn hungry() -> Table {
    Table::new(2).board(1, "1@forest6").hand(1, "2 raid")
}

#[test]
fn a_raid_costs_two_cards_and_the_victim_chooses_an_inland_worker_of_that_strength() {
    let table = hungry().board(2, "2@field 2@forest1 2*@volcano1 1@forest1").board(2, FARMERS);
    let table = table.resolving();
    assert_eq!(table.moves(), "lose 1@forest6, raid 2 2");
    let table = table.play("raid 2 2");
    assert!(table.is_next(2));
    assert_eq!(table.moves(), "lose 2@forest1, lose 2*@volcano1");
    assert_eq!(table.position.island.discards, cards("2 raid"));
}

#[test]
fn a_raid_that_finds_nobody_still_feeds_the_raider() {
    let table = hungry().board(2, "2@field").resolving().play("raid 2 2");
    assert_eq!([table.workers(1), table.workers(2)], ["1@forest6", "2@field"]);
    assert_eq!(table.phase().step(), Some(Step::Upkeep));
}

#[test]
fn a_later_clans_shortfall_is_counted_after_earlier_raids() {
    let table = hungry().board(2, "1@field 2@forest1").resolving().play("raid 2 2, lose 2@forest1");
    assert!(table.events.contains(&Event::Ate { seat: seat(2), food: 1, mouths: 1 }));
}
