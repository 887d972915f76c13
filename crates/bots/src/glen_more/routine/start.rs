//! The tile of a turn, and its payment.

use cairn_glen_more::{Basket, Cell, Cost, GlenMore, Item, Move, Payment, Phase, Plot, Tile};

use super::trading::affordable_price;
use super::{Guide, Routine};

/// How a turn begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Take(Tile, Cell),
    Discard(Tile),
    /// The tile is already placed.
    Resume,
}

impl Start {
    pub(crate) fn tile(self) -> Option<Tile> {
        match self {
            Self::Take(tile, _) | Self::Discard(tile) => Some(tile),
            Self::Resume => None,
        }
    }
}

/// Every way for the mover to begin, with those that need a sale first.
pub(crate) fn starts(game: &GlenMore) -> Vec<Start> {
    if game.phase() != Phase::Take {
        return vec![Start::Resume];
    }
    let affordable = game.chain().tiles().filter(|&tile| price_of_tile(game, tile).is_some());
    let mut starts: Vec<Start> = affordable.flat_map(|tile| takes(game, tile)).collect();
    if starts.is_empty() {
        starts.extend(game.chain().tiles().map(Start::Discard));
    }
    starts
}

/// Those with one tile, which must have a [price](price_of_tile).
pub(crate) fn takes(game: &GlenMore, tile: Tile) -> impl Iterator<Item = Start> {
    let cells = game.own().placements(tile.line()).into_iter();
    cells
        .filter(move |&cell| can_take_at(game, tile, cell))
        .map(move |cell| Start::Take(tile, cell))
}

/// The coins that the mover needs for `tile`, if sales can raise them.
#[inline]
pub(crate) fn price_of_tile(game: &GlenMore, tile: Tile) -> Option<u8> {
    match tile.cost() {
        Cost::Free => Some(0),
        Cost::Cubes(&basket) => affordable_price(game, basket),
        cost @ Cost::TwoDifferent => cheapest(game, cost).map(|(price, _)| price),
        cost @ (Cost::Barrel | Cost::Person) => game.can_pay(cost).then_some(0),
    }
}

/// Whether one of the placements of `tile` is still open after paying for it.
#[inline]
pub(crate) fn can_take_at(game: &GlenMore, tile: Tile, cell: Cell) -> bool {
    tile.cost() != Cost::Person || people_to_pay(game, cell).next().is_some()
}

fn cheapest(game: &GlenMore, cost: Cost) -> Option<(u8, Basket)> {
    let priced = |&basket| Some((affordable_price(game, basket)?, basket));
    cost.baskets().iter().filter_map(priced).min_by_key(|&(price, _)| price)
}

/// Those whose loss leaves a clan member beside `cell`, members before chieftains.
fn people_to_pay(game: &GlenMore, cell: Cell) -> impl Iterator<Item = Payment<Plot>> {
    let (own, beside) = (game.own(), game.own().around_cell(cell));
    let members = own.manned().iter().map(|plot| Payment::of(Item::Member(plot)));
    let chieftain = (game.clan(game.mover()).chieftains > 0).then(|| Payment::of(Item::Chieftain));
    members.chain(chieftain).filter(move |paid| !(game.manned_after(paid) & beside).is_empty())
}

impl<G: Guide> Routine<'_, G> {
    #[inline]
    pub(super) fn open(&mut self, start: Start) {
        match start {
            Start::Take(tile, cell) => {
                let payment = self.payment_for(tile, cell);
                self.act(Move::Take { tile, cell, payment });
            }
            Start::Discard(tile) => self.act(Move::Discard(tile)),
            Start::Resume => {}
        }
    }

    #[inline]
    fn payment_for(&mut self, tile: Tile, cell: Cell) -> Payment<Plot> {
        let game = &*self.game;
        match tile.cost() {
            Cost::Free => Payment::NOTHING,
            Cost::Barrel => Payment::of(Item::Barrel),
            Cost::Cubes(&basket) => self.raise(basket),
            Cost::Person => {
                let mut people = people_to_pay(game, cell);
                let usual = people.next().expect("a start can be paid for");
                self.guide.choose(usual, people)
            }
            cost @ Cost::TwoDifferent => {
                let (_, usual) = cheapest(game, cost).expect("a start can be paid for");
                let affordable = |basket: &Basket| affordable_price(game, *basket).is_some();
                let others = cost.baskets().iter().copied().filter(affordable);
                let basket = self.guide.choose(usual, others);
                self.raise(basket)
            }
        }
    }
}
