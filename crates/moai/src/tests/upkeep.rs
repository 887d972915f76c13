use super::{Table, cards, crew, seat};
use crate::{Cards, Event, Phase, Refusal, Strength};

/// `calm-1d` deals 1 card and withdraws 6 workers; `sickness-1` deals 1 and withdraws 3.
fn holding(id: &str) -> Table {
    Table::new(2).card(1, id)
}

fn growing(table: Table) -> Table {
    table.at(Phase::Grow { seat: seat(1) })
}

#[test]
fn the_epoch_card_says_how_many_cards_are_dealt() {
    let mut table = holding("calm-1a").resolving().play("deal 1, deal raid, deal 1");
    assert_eq!(table.clan(1).hand, cards("1 1 raid"));
    assert!(table.is_next(1));
}

#[test]
fn an_empty_deck_is_remade_from_the_discards_only_when_a_card_is_due() {
    let mut table = holding("calm-1b");
    (table.position.deck, table.position.island.discards) = (cards("1"), cards("2 3"));
    let table = table.resolving();
    assert_eq!(table.moves(), "deal 1");
    let table = table.play("deal 1");
    assert!(table.events.contains(&Event::DeckRemade { cards: cards("2 3") }));
    assert_eq!(table.moves(), "deal 2, deal 3");
    assert_eq!(table.position.island.discards, Cards::EMPTY);
}

#[test]
fn with_deck_and_discards_both_empty_nothing_is_dealt() {
    let mut table = holding("calm-1a");
    table.position.deck = cards("3");
    let table = table.resolving().play("deal 3");
    assert_eq!(table.phase(), Phase::Grow { seat: seat(1) });
}

#[test]
fn withdrawals_come_from_a_zone_that_has_given_the_fewest() {
    let table = holding("sickness-1").board(1, "3@field 3@field 1@forest1 2@forest2");
    let table = table.resolving().play("deal 1, withdraw 1@forest1");
    assert_eq!(table.moves(), "withdraw 3@field");
    assert_eq!(table.refusal("withdraw 2@forest2"), Refusal::Uneven);
    let mut table = table.play("withdraw 3@field, withdraw 3@field");
    assert_eq!((table.clan(1).reserve, table.workers(1).as_str()), (crew("1 3 3"), "2@forest2"));
    assert_eq!(table.moves(), "end");
}

#[test]
fn a_clan_with_too_few_workers_withdraws_them_all() {
    let table = holding("calm-1d").board(1, "3@field 1@field").resolving();
    assert_eq!(table.play("deal 1, withdraw 1@field, withdraw 3@field").moves(), "end");
}

#[test]
fn a_pair_of_cards_bears_a_worker_of_the_lower_value() {
    let table = growing(Table::new(2).hand(1, "2 3 3 raid"));
    assert_eq!(table.moves(), "end, birth 2 3, birth 3 3");
    let mut table = table.play("birth 3 2");
    assert_eq!((table.clan(1).reserve, table.clan(1).hand), (crew("2"), cards("3 raid")));
}

#[test]
fn a_birth_needs_such_a_worker_in_the_supply() {
    let table = growing(Table::new(2).reserve(1, "1 1 1 1 1 1").hand(1, "1 2"));
    assert_eq!(table.refusal("birth 1 2"), Refusal::NotInSupply(Strength::One));
}

#[test]
fn a_boat_costs_a_wood_and_is_built_once_before_or_after_births() {
    let table = growing(holding("boat-1a").wood(1, 2).hand(1, "1 1 2 2"));
    let mut table = table.play("birth 1 1, build, birth 2 2");
    assert_eq!((table.holdings(1).wood, table.holdings(1).boats), (1, 1));
    assert_eq!(table.refusal("build"), Refusal::NoBoatCard);
    assert_eq!(growing(holding("boat-1a")).refusal("build"), Refusal::NoWood);
}

#[test]
fn an_unbuilt_boat_is_discarded() {
    assert_eq!(growing(holding("boat-1a").wood(1, 1)).play("end").holdings(1).card, None);
}

#[test]
fn a_clan_without_workers_still_takes_its_turns_and_may_give_birth() {
    let table = Table::new(2).hand(1, "3 3").reserve(2, "1").placing();
    let mut table = table.play("pass, place 1 field, birth 3 3");
    assert_eq!(table.clan(1).living(), 1);
}
