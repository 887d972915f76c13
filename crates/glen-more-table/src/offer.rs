use std::cmp::Reverse;

use cairn_glen_more::{
    Activation, Cell, Event, Gain, GlenMore, Move, Payment, Plot, Refusal, Resource, Tile, Trade,
};

use crate::automatic::all_free;
use crate::sale::cheapest;
use crate::{Sale, try_out};

/// About what a barrel brings over the scorings, in points. It only orders offers.
const BARREL_WORTH: i16 = 4;

/// One activation, with whatever has to come before it, and its net result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub moves: Vec<Move>,
    pub tile: Tile,
    pub cell: Cell,
    pub sale: Sale,
    pub payment: Payment,
    /// For the bought cubes of `payment`.
    pub coins: u8,
    pub gain: Gain,
}

impl Offer {
    /// What `moves` come to, if they are legal and end in an activation.
    pub fn of(game: &GlenMore, moves: Vec<Move>) -> Option<Self> {
        let (&last, before) = moves.split_last()?;
        let mut sale = Sale::default();
        let game = before.iter().fold(*game, |game, &mv| sale.add(&game, mv));
        match *try_out(&game, &[last]).1.last()? {
            Event::Used { tile, cell, payment, coins, gain, .. } => {
                Some(Self { moves, tile, cell, sale, payment, coins, gain })
            }
            _ => None,
        }
    }

    /// A coin is a point at the end.
    fn net_worth(&self) -> i16 {
        let worth = match self.gain {
            Gain::Points(points) => points.into(),
            Gain::Barrels(_) => BARREL_WORTH,
            _ => 1,
        };
        worth - i16::from(self.coins)
    }
}

/// The sensible ways to activate `plot`, the best first: for a trade, the cheapest of each size.
/// With `free_gains`, a trade first collects the cubes that were held back for its sake.
pub fn offers(game: &GlenMore, plot: Plot, free_gains: bool) -> Vec<Offer> {
    let cell = game.own().cell(plot);
    let ways = match game.check_activation(plot) {
        Ok(Activation::Trade(trade)) => trades(game, plot, trade, free_gains),
        Ok(Activation::ProduceAny) => {
            Resource::ALL.map(|resource| vec![Move::UseFor(cell, resource)]).into()
        }
        Ok(_) => vec![vec![Move::Use(cell, Payment::NOTHING)]],
        Err(Refusal::Full) => room_made(game, plot).into_iter().collect(),
        Err(_) => Vec::new(),
    };
    let mut offers: Vec<_> = ways.into_iter().filter_map(|moves| Offer::of(game, moves)).collect();
    offers.sort_by_key(|offer| (!offer.sale.moves.is_empty(), Reverse(offer.net_worth())));
    offers
}

fn trades(game: &GlenMore, plot: Plot, trade: Trade, free_gains: bool) -> Vec<Vec<Move>> {
    let first = if free_gains { all_free(game) } else { Vec::new() };
    let (game, _) = try_out(game, &first);
    let of_one_size = trade.baskets().chunk_by(|one, other| one.total() == other.total());
    let ways = of_one_size.rev().filter_map(|baskets| cheapest(&game, baskets));
    ways.map(|(basket, sale, game)| {
        let trade = game.notate(Move::Use(plot, game.payment(basket)));
        [&first[..], &sale.moves, &[trade]].concat()
    })
    .collect()
}

/// Selling a cube of a full tile lets it produce again.
fn room_made(game: &GlenMore, plot: Plot) -> Option<Vec<Move>> {
    let (cell, cubes) = (game.own().cell(plot), game.own().cubes(plot));
    let dearest = cubes.cubes().max_by_key(|&cube| game.market().level(cube))?;
    let sale = game.check(Move::Sell(dearest, cell)).ok()?;
    let produce = match game.own().tile(plot).kind().activation()? {
        Activation::ProduceAny => Move::UseFor(cell, dearest),
        _ => Move::Use(cell, Payment::NOTHING),
    };
    Some(vec![game.notate(sale), produce])
}

/// What the free gains and then each time the best offer would bring, without any sale. Iona
/// Abbey's choice is left open, and so is Loch Ness's unless `with_ness`.
pub(crate) fn best_run(game: &GlenMore, with_ness: bool) -> Vec<Event> {
    let (mut game, mut events) = try_out(game, &all_free(game));
    loop {
        let range = if with_ness { game.activatable() } else { game.activatable() & game.reach() };
        let is_worthwhile = |offer: &Offer| {
            let is_paying = matches!(offer.gain, Gain::Points(_) | Gain::Barrels(_));
            is_paying && offer.sale.moves.is_empty() && offer.net_worth() > 0
        };
        let all = range.iter().flat_map(|plot| offers(&game, plot, false));
        let Some(best) = all.filter(is_worthwhile).max_by_key(Offer::net_worth) else {
            return events;
        };
        let (after, more) = try_out(&game, &best.moves);
        game = after;
        events.extend(more);
    }
}

/// The points that ending the turn now would leave lying.
pub(crate) fn points_left(game: &GlenMore) -> u16 {
    let points = best_run(game, true).into_iter().map(|event| match event {
        Event::Used { gain: Gain::Points(points), .. } => points.into(),
        _ => 0,
    });
    points.sum()
}
