use cairn_core::PlayerCount;

use crate::{Basket, ByResource, Resource};

/// A row for each resource, with coins on none to all of its spaces 1, 2 and 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Market(pub(crate) ByResource<u8>);

impl Market {
    pub const TOP_LEVEL: u8 = 3;

    pub(crate) fn new(players: PlayerCount) -> Self {
        Self(ByResource([u8::from(players.get() <= 3); 5]))
    }

    /// How many of the row's spaces hold coins.
    #[inline]
    pub fn level(self, resource: Resource) -> u8 {
        self.0[resource]
    }

    /// What selling a cube brings, unless the row is empty.
    #[inline]
    pub fn sale_price(self, resource: Resource) -> Option<u8> {
        Some(self.level(resource)).filter(|&level| level > 0)
    }

    /// What buying so many cubes costs, unless the row has too few free spaces.
    #[inline]
    pub fn purchase_price(self, resource: Resource, cubes: u8) -> Option<u8> {
        let level = self.level(resource);
        (cubes <= Self::TOP_LEVEL - level).then(|| cubes * level + cubes * (cubes + 1) / 2)
    }

    /// What buying all of `basket` costs, unless a row has too few free spaces.
    #[inline]
    pub fn price_of(self, basket: Basket) -> Option<u8> {
        // Without an early way out, which would be hard to predict.
        let (mut doubled, mut is_sold_out) = (0, false);
        for resource in Resource::ALL {
            let (level, cubes) = (u32::from(self.level(resource)), u32::from(basket[resource]));
            doubled += cubes * (2 * level + cubes + 1);
            is_sold_out |= level + cubes > Self::TOP_LEVEL.into();
        }
        (!is_sold_out).then_some((doubled / 2) as u8)
    }

    /// What selling as much of `basket` as the market takes brings.
    #[inline]
    pub fn proceeds(self, basket: Basket) -> u8 {
        let coins_up_to = |level: u8| level * (level + 1) / 2;
        let row = |resource| {
            let level = self.level(resource);
            coins_up_to(level) - coins_up_to(level.saturating_sub(basket[resource]))
        };
        Resource::ALL.into_iter().map(row).sum()
    }

    #[inline]
    pub(crate) fn sell(&mut self, resource: Resource) -> u8 {
        self.0[resource] -= 1;
        self.0[resource] + 1
    }

    #[inline]
    pub(crate) fn buy(&mut self, resource: Resource) -> u8 {
        self.0[resource] += 1;
        self.0[resource]
    }
}
