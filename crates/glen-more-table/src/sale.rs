use cairn_glen_more::{Basket, Event, GlenMore, Move, Phase, Resource};

use crate::try_out;

/// Cubes sold, in order to afford something.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sale {
    pub moves: Vec<Move>,
    pub cubes: Basket,
    pub coins: u8,
}

/// The sale of one cube from the fullest tile, if the mover can make one.
pub fn sale_of(game: &GlenMore, resource: Resource) -> Option<Move> {
    let own = game.own();
    game.market().sale_price(resource)?;
    let plot = own.holding(resource).iter().max_by_key(|&plot| own.cube_count(plot))?;
    let may_sell = matches!(game.phase(), Phase::Take | Phase::Activate | Phase::Discarded);
    may_sell.then(|| Move::Sell(resource, own.cell(plot)))
}

impl Sale {
    /// The fewest sales after which `basket` can be paid, perhaps none, and the position then.
    fn to_afford(game: &GlenMore, basket: Basket) -> Option<(Self, GlenMore)> {
        let (mut sale, mut game) = (Self::default(), *game);
        while game.bill(basket).is_none() {
            let owned = game.clan(game.mover()).cubes;
            let spare = Resource::ALL.into_iter().filter(|&cube| owned[cube] > basket[cube]);
            let dearest = spare.max_by_key(|&cube| game.market().level(cube))?;
            game = sale.add(&game, sale_of(&game, dearest)?);
        }
        Some((sale, game))
    }

    /// Returns the position after `mv`.
    pub(crate) fn add(&mut self, game: &GlenMore, mv: Move) -> GlenMore {
        let (after, events) = try_out(game, &[mv]);
        if let [Event::Sold { resource, coins, .. }] = events[..] {
            self.moves.push(mv);
            self.cubes[resource] += 1;
            self.coins += coins;
        }
        after
    }
}

/// Orders ways to pay: the fewest sales, then the fewest coins, then the cheapest own cubes.
fn dearness(sale: &Sale, game: &GlenMore, basket: Basket) -> (usize, Option<u8>, u8) {
    let worth = basket.cubes().map(|cube| game.market().level(cube)).sum();
    (sale.moves.len(), game.bill(basket), worth)
}

/// The least dear of `baskets`, with the sale that it takes and the position after that.
pub(crate) fn cheapest<'a>(
    game: &GlenMore,
    baskets: impl IntoIterator<Item = &'a Basket>,
) -> Option<(Basket, Sale, GlenMore)> {
    let ways = baskets.into_iter().filter_map(|&basket| {
        Sale::to_afford(game, basket).map(|(sale, after)| (basket, sale, after))
    });
    ways.min_by_key(|(basket, sale, after)| dearness(sale, after, *basket))
}
