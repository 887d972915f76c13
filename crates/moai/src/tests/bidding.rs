use cairn_core::{Game, Options, PlayerCount, Seed};

use super::{Table, cards, crew, seat};
use crate::{Event, Moai, Phase, Refusal, Step};

fn drawing(players: usize, to_come: &str) -> Table {
    let mut table = Table::new(players).at(Phase::Draw { left: players as u8 + 1 });
    table.position.island.to_come = table.pile(to_come);
    table
}

fn bidding(players: usize) -> Table {
    Table::new(players).offering("calm-1a").at(Phase::Bid { seat: seat(1) })
}

fn order(table: &Table) -> Vec<usize> {
    table.position.island.order.iter().map(|seat| seat.number()).collect()
}

#[test]
fn each_clan_starts_with_nine_workers_and_five_cards_dealt_seat_by_seat() {
    let mut game = Moai::new(PlayerCount::ALL[1], Options::default());
    let mut dealt_to = Vec::new();
    while let Phase::OpeningDeal { seat, .. } = game.position().island().phase {
        dealt_to.push(seat.number());
        game.play(game.chance_move(Seed(1)).unwrap()).unwrap();
    }
    assert_eq!(dealt_to, [[1; 5], [2; 5], [3; 5]].concat());
    let clan = game.position().clan(seat(3));
    assert_eq!((clan.reserve, clan.supply), (crew("1 1 1 2 2 2 3 3 3"), clan.reserve));
    assert_eq!(game.position().island().birdman, seat(1));
}

#[test]
fn fewer_players_start_with_fewer_fields() {
    assert_eq!([2, 3, 4, 5].map(|count| Table::new(count).position.island.fields), [7, 10, 13, 15]);
}

#[test]
fn one_more_card_than_players_is_drawn_from_the_lowest_epoch_left() {
    let table = drawing(2, "calm-1a calm-2 boat-2a boat-2b fire-3");
    assert_eq!(table.moves(), "draw calm-1a");
    assert!(matches!(table.refusal("draw calm-2"), Refusal::NotDrawable(_)));
    let table = table.play("draw calm-1a, draw boat-2b, draw calm-2");
    assert_eq!(table.phase(), Phase::Bid { seat: seat(1) });
}

#[test]
fn wood_grows_on_the_lowest_bare_forest_space() {
    let table = drawing(2, "calm-1a calm-1b calm-1e").trees("forest1 forest3");
    let table = table.play("draw calm-1a, draw calm-1e, draw calm-1b");
    let grown: Vec<_> = table.position.island.wood.map(|space| space.number()).collect();
    assert_eq!(grown, [1, 2, 3, 4]);
}

#[test]
fn wood_is_lost_when_the_forest_is_full() {
    let table = drawing(2, "calm-1a").trees("forest1 forest2 forest3 forest4 forest5 forest6");
    assert_eq!(table.play("draw calm-1a").events.last(), Some(&Event::ForestFull));
}

#[test]
fn the_admiral_is_set_aside_and_replaced_and_makes_the_round_the_last() {
    let table = drawing(2, "admiral fire-3 topple-3a topple-3b topple-3c");
    let table = table.play("draw fire-3, draw admiral, draw topple-3a, draw topple-3b");
    assert!(table.position.island.last_round);
    assert_eq!(table.position.island.offered().count(), 3);
    assert_eq!(table.phase(), Phase::Bid { seat: seat(1) });
}

#[test]
fn the_admiral_drawn_alone_leaves_a_round_without_cards_deals_or_withdrawals() {
    let table = drawing(4, "admiral").reserve(1, "3").hand(1, "1 1");
    let table = table.play("draw admiral, bid, bid, bid, bid, rank 2, rank 3");
    assert!(!table.events.contains(&Event::StepBegan(Step::EpochCards)));
    let table = table.play("pass, pass, pass, place 3 field, end, end, end");
    assert_eq!(table.moves(), "end, birth 1 1");
    assert_eq!(table.workers(1), "3@field");
    assert_eq!(table.play("end").phase(), Phase::Over);
}

#[test]
fn a_bid_is_any_part_of_the_hand() {
    let table = bidding(2).hand(1, "1 1 raid");
    assert_eq!(table.moves(), "bid, bid 1, bid 1 1, bid raid, bid 1 raid, bid 1 1 raid");
    assert_eq!(table.refusal("bid 2"), Refusal::NotInHand);
}

#[test]
fn the_highest_sum_goes_first_and_becomes_birdman_and_all_bids_are_discarded() {
    let table = bidding(3).hand(1, "1 3").hand(2, "2 2").hand(3, "3");
    let mut table = table.play("bid 1, bid 2 2, bid 3");
    assert_eq!(order(&table), [2, 3, 1]);
    assert_eq!(table.position.island.birdman, seat(2));
    assert_eq!(table.position.island.discards, cards("1 2 2 3"));
    assert_eq!(table.clan(1).hand, cards("3"));
}

#[test]
fn a_raid_counts_nothing_in_a_bid() {
    let table = bidding(2).hand(1, "1").hand(2, "raid raid").play("bid 1, bid raid raid");
    assert_eq!(order(&table), [1, 2]);
}

#[test]
fn the_birdman_comes_last_in_a_tie_of_their_own() {
    assert_eq!(order(&bidding(2).play("bid, bid")), [2, 1]);
}

#[test]
fn the_birdman_orders_each_tie_from_the_highest_down() {
    let table = bidding(5).hand(4, "2").hand(5, "2").play("bid, bid, bid, bid 2, bid 2");
    assert!(table.is_next(1));
    assert_eq!(table.moves(), "rank 4, rank 5");
    let table = table.play("rank 5");
    assert!(table.is_next(1));
    assert_eq!(table.moves(), "rank 2, rank 3");
    assert_eq!(table.refusal("rank 1"), Refusal::NotTied(seat(1)));
    assert_eq!(order(&table.play("rank 3")), [5, 4, 3, 2, 1]);
}
