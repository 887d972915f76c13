use cairn_glen_more::{Gain, Item, Resource, Source};

use crate::{Offer, Preview};

/// So many of a piece, which is named by its symbol in the art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub piece: &'static str,
    pub count: u16,
}

/// More would be too small to read on a phone's cell.
const MOST_ON_A_CELL: usize = 4;

impl Amount {
    pub fn new(piece: &'static str, count: impl Into<u16>) -> Self {
        Self { piece, count: count.into() }
    }

    pub fn of(gain: Gain) -> Self {
        let (piece, count) = match gain {
            Gain::Cube(resource) => (resource.id(), 1),
            Gain::Members(count) => ("member", count),
            Gain::Barrels(count) => ("barrel", count),
            Gain::Coins(count) => ("coin", count),
            Gain::Points(count) => ("point", count),
            Gain::Step => ("step", 1),
            Gain::Card => ("card", 1),
        };
        Self::new(piece, count)
    }

    /// What a preview brings. Where that is too much for a cell, the resources are summed.
    pub(super) fn yields(preview: &Preview) -> Vec<Self> {
        let with = |cubes: &[(&'static str, u8)], any| {
            let others = [
                ("any-resource", any),
                ("step", preview.steps),
                ("barrel", preview.barrels),
                ("point", preview.points),
            ];
            let gains = cubes.iter().chain(&others).filter(|(_, count)| *count > 0);
            gains.map(|&(piece, count)| Self::new(piece, count)).collect::<Vec<_>>()
        };
        let each =
            with(&Resource::ALL.map(|cube| (cube.id(), preview.cubes[cube])), preview.choices);
        if each.len() <= MOST_ON_A_CELL {
            return each;
        }
        with(&[], preview.choices + preview.cubes.total())
    }

    /// One's own cubes and coins that an offer takes, and last what it gives.
    pub(super) fn equation(offer: &Offer) -> Vec<Self> {
        let own = offer.payment.items().iter().filter_map(|item| match item {
            Item::Cube(cube, Source::Tile(_)) => Some(Self::new(cube.id(), 1_u8)),
            _ => None,
        });
        let coins = (offer.coins > 0).then(|| Self::new("coin", offer.coins));
        own.chain(coins).chain([Self::of(offer.gain)]).collect()
    }
}
