//! What the mover can pay, and in which ways.

use crate::{Basket, Cost, GlenMore, Item, Payment, Plot, Plots, Refusal, Resource, Source};

impl GlenMore {
    /// The coins that buying what the mover lacks of `basket` takes, if the market has it and the
    /// mover has them.
    #[inline]
    pub fn bill(&self, basket: Basket) -> Option<u8> {
        let clan = self.own().clan;
        self.market.price_of(basket.without(clan.cubes)).filter(|&price| price <= clan.coins)
    }

    /// Like [`Self::bill`], but tells what is missing.
    #[inline]
    pub fn check_bill(&self, basket: Basket) -> Result<u8, Refusal> {
        let clan = self.own().clan;
        let mut price = 0;
        for resource in Resource::ALL {
            let lacking = basket[resource].saturating_sub(clan.cubes[resource]);
            let cubes = self.market.purchase_price(resource, lacking);
            price += cubes.ok_or(Refusal::SoldOut(resource))?;
        }
        if price <= clan.coins {
            Ok(price)
        } else {
            Err(Refusal::TooFewCoins { price, coins: clan.coins })
        }
    }

    /// Whether the mover can pay `cost` as things stand.
    #[inline]
    pub fn can_pay(&self, cost: Cost) -> bool {
        let own = self.own();
        match cost {
            Cost::Free => true,
            Cost::Barrel => own.clan.barrels > 0,
            Cost::Person => own.clan.chieftains > 0 || !own.manned().is_empty(),
            Cost::Cubes(_) | Cost::TwoDifferent => {
                cost.baskets().iter().any(|&basket| self.bill(basket).is_some())
            }
        }
    }

    /// One way to pay `basket`, which must have a [`bill`](Self::bill): from the fullest tiles,
    /// so that they can produce again.
    #[inline]
    pub fn payment(&self, basket: Basket) -> Payment<Plot> {
        let mut payment = Payment::NOTHING;
        for resource in Resource::ALL {
            for _ in 0..basket[resource] {
                let stocked = self.stocked(resource, &payment).iter();
                let fullest = stocked.max_by_key(|&plot| self.land.cube_count(plot));
                let source = fullest.map_or(Source::Market, Source::Tile);
                payment = payment.and(Item::Cube(resource, source));
            }
        }
        payment
    }

    /// Every way to pay `basket`; none if it has no [`bill`](Self::bill).
    pub fn for_each_payment(&self, basket: Basket, visit: &mut dyn FnMut(Payment<Plot>)) {
        if self.bill(basket).is_some() {
            self.complete_payment(Payment::NOTHING, basket, visit);
        }
    }

    /// Every way to pay for a tile.
    pub fn for_each_tile_payment(&self, cost: Cost, visit: &mut dyn FnMut(Payment<Plot>)) {
        let own = self.own();
        match cost {
            Cost::Barrel if own.clan.barrels > 0 => visit(Payment::of(Item::Barrel)),
            Cost::Person => {
                own.manned().iter().for_each(|plot| visit(Payment::of(Item::Member(plot))));
                if own.clan.chieftains > 0 {
                    visit(Payment::of(Item::Chieftain));
                }
            }
            _ => cost.baskets().iter().for_each(|&basket| self.for_each_payment(basket, visit)),
        }
    }

    /// The tiles that a clan member still stands on after `payment`.
    #[inline]
    pub fn manned_after(&self, payment: &Payment<Plot>) -> Plots {
        match *payment.items() {
            [Item::Member(plot)] if self.land.members[plot] == 1 => {
                self.own().manned() - plot.into()
            }
            _ => self.own().manned(),
        }
    }

    /// Adds the cubes of `owed` in ascending order, so that each payment comes up once.
    fn complete_payment(
        &self,
        paid: Payment<Plot>,
        mut owed: Basket,
        visit: &mut dyn FnMut(Payment<Plot>),
    ) {
        let Some(resource) = Resource::ALL.into_iter().find(|&resource| owed[resource] > 0) else {
            return visit(paid);
        };
        owed[resource] -= 1;
        let stocked = self.stocked(resource, &paid);
        let market = stocked.is_empty().then_some(Source::Market);
        for source in stocked.iter().map(Source::Tile).chain(market) {
            let cube = Item::Cube(resource, source);
            if paid.items().last().is_none_or(|&last| last <= cube) {
                self.complete_payment(paid.and(cube), owed, visit);
            }
        }
    }

    /// The tiles that still hold `resource` after `paid`.
    #[inline]
    fn stocked(&self, resource: Resource, paid: &Payment<Plot>) -> Plots {
        let mut stocked = self.own().holding(resource);
        for &item in paid.items() {
            if let Item::Cube(spent, Source::Tile(plot)) = item
                && spent == resource
            {
                let times = paid.items().iter().filter(|&&other| other == item).count();
                if times >= self.land.cubes_of(plot, resource).into() {
                    stocked.remove(plot);
                }
            }
        }
        stocked
    }
}
