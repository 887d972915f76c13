use cairn_core::{Game, Options, PlayerCount};

use super::position;
use crate::Resource::{Grain, Stone, Wood};
use crate::{Basket, Cell, GlenMore, Refusal, Resource};

#[test]
fn rows_start_at_one_with_two_or_three_players_and_empty_with_more() {
    let levels = PlayerCount::ALL.map(|players| {
        let market = GlenMore::new(players, Options::default()).market();
        Resource::ALL.map(|resource| market.level(resource))
    });
    assert_eq!(levels, [[1; 5], [1; 5], [0; 5], [0; 5]]);
}

#[test]
fn a_sale_brings_the_level_and_lowers_it() {
    let game = position("start@ forest-0b+wood+wood+wood", "field-0").with_levels([2, 0, 0, 0, 0]);
    let game = game.after("sell wood@1,0; sell wood@1,0");
    assert_eq!((game.first().coins, game.market().level(Wood)), (6 + 2 + 1, 0));
    assert_eq!(game.refusal("sell wood@1,0"), Refusal::NoDemand(Wood));
}

#[test]
fn a_purchase_costs_one_more_than_the_level_and_never_lands_on_a_tile() {
    let game = position("start@", "village-1c").after("take village-1c 0,1 stone@market");
    assert_eq!((game.first().coins, game.market().level(Stone)), (4, 2));
    assert_eq!(game.first().cubes, Basket::EMPTY);
}

#[test]
fn a_full_row_sells_nothing() {
    let game = position("start@", "village-1c field-0").with_levels([0, 3, 0, 0, 0]);
    assert_eq!(game.refusal("take village-1c 0,1 stone@market"), Refusal::SoldOut(Stone));
}

#[test]
fn a_purchase_needs_the_coins() {
    let game = position("start@", "village-1c field-0").with_coins(1);
    let refusal = game.refusal("take village-1c 0,1 stone@market");
    assert_eq!(refusal, Refusal::TooFewCoins { price: 2, coins: 1 });
}

#[test]
fn one_buys_only_what_one_lacks() {
    let game = position("start@ quarry-0b+stone", "village-1c");
    assert_eq!(game.refusal("take village-1c 0,1 stone@market"), Refusal::OwnCubesFirst(Stone));
    assert_eq!(game.refusal("take village-1c 0,1 stone@0,0"), Refusal::NoCube(Stone, Cell::START));
}

#[test]
fn what_was_bought_may_be_sold_later_in_the_turn() {
    let game =
        position("start@ field-0", "distillery-1a").after("take distillery-1a 1,1 stone@market");
    let game = game.after("use 1,1 grain@market; use 1,0; sell grain@1,0");
    assert_eq!((game.first().coins, game.market().level(Grain)), (6 - 2 - 2 + 2, 1));
}

#[test]
fn the_rulebooks_market_example() {
    let map = "
        forest-0a+wood+wood  quarry-1a  meadow-1
        start@               .          .
        pasture-0+cattle     middle-fair-2";
    let game = position(map, "iona-abbey").with_coins(3).with_levels([0, 1, 2, 2, 0]).after(
        "sell cattle@0,1; take iona-abbey 1,0 wood@0,-1 stone@market sheep@market;
         use 1,-1; use 2,-1; use 1,0 sheep; sell sheep@1,0;
         use 1,1 wood@0,-1 stone@1,-1 sheep@2,-1 grain@market",
    );
    let clan = game.first();
    assert_eq!((clan.points, clan.coins, clan.cubes), (8, 2, Basket::EMPTY));
}
