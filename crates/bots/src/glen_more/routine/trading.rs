//! Cubes: trading them in, buying them and selling them.

use cairn_glen_more::{Basket, Gain, GlenMore, Market, Move, Payment, Plot, Resource, Trade};

use super::{Guide, Routine};

// In quarters of a point.
const POINT: i16 = 4;
const COIN: i16 = 4;
const BARREL: i16 = 10;
const CUBE: i16 = 5;
const CUBE_IN_THE_LAST_TURN: i16 = 2;

/// Trades that pay more for a cube go first.
#[inline]
pub(super) fn precedence(trade: Trade) -> u8 {
    match trade {
        Trade::Bridge => 8,
        Trade::LargeFair => 7,
        Trade::MixedButcher => 6,
        Trade::Grocer => 5,
        Trade::MiddleFair => 4,
        Trade::Distillery => 3,
        Trade::SheepButcher | Trade::CattleButcher => 2,
        Trade::SmallFair => 1,
    }
}

/// The coins that the mover needs for what it lacks of `basket`, if sales can raise them.
#[inline]
pub(super) fn affordable_price(game: &GlenMore, basket: Basket) -> Option<u8> {
    let (clan, market) = (game.clan(game.mover()), game.market());
    let price = market.price_of(basket.without(clan.cubes))?;
    (price <= clan.coins || price <= clan.coins + market.proceeds(clan.cubes.without(basket)))
        .then_some(price)
}

fn reward(trade: Trade, cubes: u8) -> i16 {
    match trade.reward(cubes) {
        Gain::Points(points) => POINT * i16::from(points),
        _ => BARREL,
    }
}

impl<G: Guide> Routine<'_, G> {
    #[inline]
    pub(super) fn cubes(&self) -> Basket {
        self.game.clan(self.game.mover()).cubes
    }

    pub(super) fn trade(&mut self, plot: Plot, trade: Trade) {
        let (usual, game) = (self.usual_basket(trade), &*self.game);
        // Buying more than two cubes for a fair or a grocer hardly ever pays.
        let most_bought = if self.guide.is_wide() { u8::MAX } else { 2 };
        let sensible = |&basket: &Basket| {
            basket.without(game.clan(game.mover()).cubes).total() <= most_bought
                && affordable_price(game, basket).is_some()
        };
        let others = trade.baskets().iter().copied().filter(sensible).map(Some).chain([None]);
        if let Some(basket) = self.guide.choose(usual, others.filter(|&other| other != usual)) {
            let payment = self.raise(basket);
            self.act(Move::Use(plot, payment));
        }
    }

    /// Adds the cheapest cube that the trade takes, again and again, and keeps the basket that
    /// gained most on the way, if any did.
    fn usual_basket(&self, trade: Trade) -> Option<Basket> {
        use Resource::{Cattle, Grain, Sheep, Stone, Wood};
        let (accepted, alike, sizes): (&[Resource], u8, _) = match trade {
            Trade::Distillery => (&[Grain], 1, 1..=1),
            Trade::SheepButcher => (&[Sheep], 2, 1..=2),
            Trade::CattleButcher => (&[Cattle], 2, 1..=2),
            Trade::MixedButcher => (&[Sheep, Cattle], 1, 2..=2),
            Trade::Bridge => (&[Wood, Stone], 1, 2..=2),
            Trade::SmallFair => (&Resource::ALL, 1, 1..=3),
            Trade::MiddleFair => (&Resource::ALL, 1, 1..=4),
            Trade::LargeFair => (&Resource::ALL, 1, 1..=5),
            Trade::Grocer => (&Resource::ALL, 3, 3..=3),
        };
        let mut coins = self.game.clan(self.game.mover()).coins;
        let (mut basket, mut spent) = (Basket::EMPTY, 0);
        let (mut best, mut best_gain) = (None, 0);
        for size in 1..=*sizes.end() {
            let open = accepted.iter().filter(|&&resource| basket[resource] < alike);
            let costs = open.map(|&resource| (self.cost_of(resource, basket[resource]), resource));
            let Some(((cost, price), resource)) = costs.min_by_key(|&((cost, _), _)| cost) else {
                break;
            };
            let Some(left) = coins.checked_sub(price) else { break };
            (coins, spent) = (left, spent + cost);
            basket[resource] += 1;
            let gain = reward(trade, size) - spent;
            if size >= *sizes.start() && gain > best_gain {
                (best, best_gain) = (Some(basket), gain);
            }
        }
        best
    }

    /// What one more cube costs after `paid` of its kind: in worth, and in coins.
    #[inline]
    fn cost_of(&self, resource: Resource, paid: u8) -> (i16, u8) {
        let owned = self.cubes()[resource];
        if paid < owned {
            let worth = if self.is_last_turn() { CUBE_IN_THE_LAST_TURN } else { CUBE };
            return (worth - i16::from(owned - paid > 1), 0);
        }
        let price = self.game.market().level(resource) + paid - owned + 1;
        let price = if price <= Market::TOP_LEVEL { price } else { u8::MAX };
        // A cube of one's own is spent before a bought one.
        (1 + COIN * i16::from(price), price)
    }

    /// A payment of `basket`, which must have an [`affordable_price`], after the sales it needs.
    #[inline]
    pub(super) fn raise(&mut self, basket: Basket) -> Payment<Plot> {
        while self.game.bill(basket).is_none() {
            let (spare, market) = (self.cubes().without(basket), self.game.market());
            let spare = Resource::ALL.into_iter().filter(|&resource| spare[resource] > 0);
            let dearest = spare.clone().max_by_key(|&resource| market.level(resource));
            let mut sold = dearest.expect("the basket is affordable");
            if self.guide.is_wide() {
                let others = spare.filter(|&other| other != sold && market.level(other) > 0);
                sold = self.guide.choose(sold, others);
            }
            self.sell(sold);
        }
        self.game.payment(basket)
    }

    /// Sells from a full tile, so that it can produce.
    pub(super) fn make_room(&mut self, plot: Plot) {
        let (cubes, market) = (self.game.own().cubes(plot), self.game.market());
        let dearest = cubes.cubes().max_by_key(|&resource| market.level(resource));
        if let Some(resource) = dearest
            && self.game.own().is_full(plot)
            && market.level(resource) > 0
        {
            self.act(Move::Sell(resource, plot));
        }
    }

    #[inline]
    pub(super) fn sell_spare_cubes(&mut self) {
        for resource in Resource::ALL {
            loop {
                let (cubes, price) = (self.cubes()[resource], self.game.market().level(resource));
                if cubes.min(price) == 0 {
                    break;
                }
                let usual = self.is_last_turn() || cubes + price >= 4;
                if !self.guide.choose(usual, std::iter::once(!usual)) {
                    break;
                }
                self.sell(resource);
            }
        }
    }

    fn sell(&mut self, resource: Resource) {
        let own = self.game.own();
        let fullest = own.holding(resource).iter().max_by_key(|&plot| own.cube_count(plot));
        self.act(Move::Sell(resource, fullest.expect("the mover has such a cube")));
    }
}
