//! The exact best of the turns that end the game.
//!
//! It tries every tile, cell, payment and activation, and leaves out only what cannot matter:
//! - Walking scores nothing, and a chieftain never hurts, so all steps promote.
//! - A free activation in reach never hurts, so it is made at once.
//! - Buying a cube back costs what selling it brought. So a sale waits until coins are short, or
//!   the turn ends, unless it makes room on a full tile or empties one for Loch Shiel.
//! - Where a cube lies matters only on such tiles, and without them trades commute.
//!
//! A test holds it to a search of every legal move.

use std::collections::HashSet;

use cairn_core::{BySeat, Game, Seat};
use cairn_glen_more::{
    Action, Activation, Basket, Gain, GlenMore, Kind, Move, Payment, Phase, Plot, Plots, Resource,
    Tile, Trade,
};

use super::outlook::{is_last_tile, nobody_moves_again, tiles_at_next_turn};

/// The most that a barrel can change a margin: one step of the scoring's table, for both sides.
const BARREL_SWING: i16 = 6;

/// How a game ends for its last mover. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    /// In sixtieths, which any number of winners divides.
    share: u8,
    /// The points ahead of the strongest rival.
    pub margin: i16,
}

impl Finish {
    const WHOLE: u8 = 60;

    /// `None` if somebody moves after the turn that has just ended in `game`.
    pub fn after_turn(game: &GlenMore) -> Option<Self> {
        nobody_moves_again(game).then(|| Self::as_it_stands(game))
    }

    pub fn wins(self) -> bool {
        self.share > 0
    }

    pub fn wins_alone(self) -> bool {
        self.share == Self::WHOLE
    }

    fn as_it_stands(game: &GlenMore) -> Self {
        let (scoring, mut ranks) = (game.scoring_now(), BySeat::<(i16, u8)>::default());
        for seat in game.players().seats() {
            let points = game.reckoning_now(seat).total() + i16::from(scoring.total(seat));
            ranks[seat] = (points, game.clan(seat).cubes.total());
        }
        let own = ranks[game.mover()];
        let strongest = rivals(game).map(|rival| ranks[rival]).max().unwrap_or(own);
        let equals = rivals(game).filter(|&rival| ranks[rival] == own).count() as u8;
        let share = if own < strongest { 0 } else { Self::WHOLE / (1 + equals) };
        Self { share, margin: own.0 - strongest.0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub moves: Vec<Move>,
    pub finish: Finish,
    /// False if the search gave up. `moves` is then the best that it had found.
    pub is_proven: bool,
}

/// Whether the game ends with the mover's turn, whichever tile it takes.
pub fn is_last_turn(game: &GlenMore) -> bool {
    match game.phase() {
        Phase::Draw | Phase::Roll | Phase::Over => false,
        Phase::Take => game.chain().tiles().all(|tile| ends_game(game, tile)),
        _ => nobody_moves_again(game),
    }
}

/// The best way to play or finish the mover's turn so that the game ends, if there is one. It
/// gives up after `max_nodes` positions. Unless this [`is_last_turn`], a nearer tile and a further
/// turn may be better.
pub fn best_ending(game: &GlenMore, max_nodes: u32) -> Option<Ending> {
    best_ending_with(game, |_| true, max_nodes)
}

/// The same, if the mover takes a tile that it `may_take`.
pub(super) fn best_ending_with(
    game: &GlenMore,
    may_take: impl Fn(Tile) -> bool,
    max_nodes: u32,
) -> Option<Ending> {
    let mut solver =
        Solver { nodes_left: max_nodes, line: Vec::new(), seen: HashSet::new(), best: None };
    match game.phase() {
        Phase::Take => solver.open(game, &may_take),
        _ if is_last_turn(game) => solver.go_on(game),
        _ => {}
    }
    let (finish, moves) = solver.best?;
    Some(Ending { moves, finish, is_proven: solver.nodes_left > 0 })
}

fn rivals(game: &GlenMore) -> impl Iterator<Item = Seat> {
    game.players().seats().filter(|&seat| seat != game.mover())
}

/// Whether nobody moves after the mover has taken `tile`.
pub(super) fn ends_game(game: &GlenMore, tile: Tile) -> bool {
    is_last_tile(game, tile) && rivals(game).all(|rival| tiles_at_next_turn(game, rival) == 0)
}

/// All that the rest of a turn depends on, once its tile is placed.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// The tiles that are in reach, unused and full, a bit each.
    plots: [u64; 3],
    /// Held, in the market, and on Iona Abbey.
    cubes: [[u8; 5]; 3],
    counts: [i16; 8],
}

impl Key {
    fn of(game: &GlenMore) -> Self {
        let (own, clan) = (game.own(), game.clan(game.mover()));
        let bits = |plots: Plots| plots.iter().fold(0, |bits, plot| bits | 1 << plot.index());
        let blocked = blocked(game);
        let abbey = blocked.iter().find(|&plot| own.tile(plot).kind() == Kind::IonaAbbey);
        let on_abbey = abbey.map_or(Basket::EMPTY, |plot| own.cubes(plot));
        let usable = game.activatable() | blocked;
        Self {
            plots: [usable & game.reach(), usable, blocked].map(bits),
            cubes: [
                Resource::ALL.map(|resource| clan.cubes[resource]),
                Resource::ALL.map(|resource| game.market().level(resource)),
                Resource::ALL.map(|resource| on_abbey[resource]),
            ],
            counts: [
                clan.points,
                clan.coins.into(),
                clan.barrels as i16,
                clan.chieftains.into(),
                own.member_count().into(),
                game.steps().into(),
                game.has_ness().into(),
                own.plots().newest().map_or(0, |plot| own.tile(plot).index() as i16),
            ],
        }
    }
}

fn activation(game: &GlenMore, plot: Plot) -> Option<Activation> {
    game.own().tile(plot).kind().activation()
}

fn produces(game: &GlenMore, plot: Plot) -> bool {
    matches!(activation(game, plot), Some(Activation::Produce(_) | Activation::ProduceAny))
}

fn those(plots: Plots, keep: impl Fn(Plot) -> bool) -> Plots {
    plots.iter().filter(|&plot| keep(plot)).fold(Plots::NONE, |kept, plot| kept | plot.into())
}

/// The full tiles that might still produce in this turn, if a cube left them.
fn blocked(game: &GlenMore) -> Plots {
    let anywhere = game.has_ness() || game.phase() == Phase::Take;
    let range = if anywhere { game.own().plots() } else { game.reach() };
    those(range - game.used(), |plot| game.own().is_full(plot))
}

fn most_gain(trade: Trade) -> i16 {
    match trade.reward(trade.baskets().last().map_or(0, |basket| basket.total())) {
        Gain::Points(points) => points.into(),
        _ => BARREL_SWING,
    }
}

struct Solver {
    nodes_left: u32,
    line: Vec<Move>,
    seen: HashSet<Key>,
    best: Option<(Finish, Vec<Move>)>,
}

/// What the search does with a position.
type Then<'a, T = ()> = &'a dyn Fn(&mut Solver, &GlenMore, T);

impl Solver {
    fn play(&mut self, game: &GlenMore, action: Action, then: impl FnOnce(&mut Self, &GlenMore)) {
        if self.nodes_left == 0 {
            return;
        }
        self.nodes_left -= 1;
        let mut after = *game;
        after.apply(action, &mut |_| {});
        self.line.push(after.notate(action));
        then(self, &after);
        self.line.pop();
    }

    fn open(&mut self, game: &GlenMore, may_take: &dyn Fn(Tile) -> bool) {
        let tiles = || game.chain().tiles().filter(|&tile| may_take(tile) && ends_game(game, tile));
        let Some(first) = tiles().next() else { return };
        if game.must_discard() {
            return self.play(game, Move::Discard(first), Self::close);
        }
        for tile in tiles() {
            if tile.kind() == Kind::LochShiel {
                self.take_shiel(game, tile, None);
            } else if tile.cost().baskets().is_empty() {
                game.for_each_take(tile, &mut |take| self.play(game, take, Self::go_on));
            } else {
                let cells = game.own().placements(tile.line());
                for &basket in tile.cost().baskets() {
                    self.pay(game, basket, &|solver, game, payment| {
                        for &cell in &cells {
                            solver.play(game, Move::Take { tile, cell, payment }, Self::go_on);
                        }
                    });
                }
            }
        }
    }

    /// It fills empty tiles, so every set of sales is tried before it, each in one order.
    fn take_shiel(&mut self, game: &GlenMore, tile: Tile, last_sale: Option<Action>) {
        game.for_each_take(tile, &mut |take| self.play(game, take, Self::go_on));
        game.for_each_sale(&mut |sale| {
            if Some(sale) >= last_sale {
                self.play(game, sale, |solver, game| solver.take_shiel(game, tile, Some(sale)));
            }
        });
    }

    /// Sells until `basket` is affordable, and goes on with each payment that can matter.
    fn pay(&mut self, game: &GlenMore, basket: Basket, then: Then<Payment<Plot>>) {
        let (own, blocked) = (game.own(), blocked(game));
        if game.bill(basket).is_some() {
            if basket.cubes().all(|resource| (own.holding(resource) & blocked).is_empty()) {
                return then(self, game, game.payment(basket));
            }
            return game.for_each_payment(basket, &mut |payment| then(self, game, payment));
        }
        let spare = game.clan(game.mover()).cubes.without(basket);
        let Some(resource) = spare.cubes().find(|&cube| game.market().level(cube) > 0) else {
            return;
        };
        let holding = own.holding(resource);
        let sources = if (holding & blocked).is_empty() {
            holding.oldest().map_or(Plots::NONE, Plots::from)
        } else {
            holding & blocked
        };
        for plot in sources.iter() {
            let sale = Move::Sell(resource, plot);
            self.play(game, sale, |solver, game| solver.pay(game, basket, then));
        }
    }

    /// From any point after the tile is placed.
    fn go_on(&mut self, game: &GlenMore) {
        if let Phase::Gain { .. } = game.phase() {
            return game.for_each_action(&mut |gain| self.play(game, gain, Self::go_on));
        }
        let near = game.activatable() & game.reach();
        let is_free = |&plot: &Plot| !matches!(activation(game, plot), Some(Activation::Trade(_)));
        if let Some(plot) = near.iter().find(is_free) {
            return self.activate(game, plot, &|solver, game, ()| solver.go_on(game));
        }
        if !self.seen.insert(Key::of(game)) {
            return;
        }
        let blocked = blocked(game);
        let far = game.activatable() - near;
        let in_any_order = if blocked.is_empty() { far } else { far | near };
        for plot in in_any_order.iter() {
            self.activate(game, plot, &|solver, game, ()| solver.go_on(game));
        }
        game.for_each_sale(&mut |sale| {
            if matches!(sale, Move::Sell(_, plot) if blocked.contains(plot) && produces(game, plot))
            {
                self.play(game, sale, Self::go_on);
            }
        });
        self.trade_in_order(game, if blocked.is_empty() { near } else { Plots::NONE });
    }

    fn activate(&mut self, game: &GlenMore, plot: Plot, then: Then) {
        let Some(Activation::Trade(trade)) = activation(game, plot) else {
            let mut each = |action| self.play(game, action, |solver, game| then(solver, game, ()));
            return game.for_each_use(plot, &mut each);
        };
        // The richest first, so that the bound soon bites.
        for &basket in trade.baskets().iter().rev() {
            self.pay(game, basket, &|solver, game, payment| {
                solver.play(game, Move::Use(plot, payment), |solver, game| then(solver, game, ()));
            });
        }
    }

    /// Makes or skips each of `trades`, when nothing else is left to do.
    fn trade_in_order(&mut self, game: &GlenMore, trades: Plots) {
        let Some(plot) = trades.oldest() else { return self.close(game) };
        let gains = trades.iter().map(|plot| match activation(game, plot) {
            Some(Activation::Trade(trade)) => most_gain(trade),
            _ => 0,
        });
        let hope = Finish::as_it_stands(&closed(game, |_| {})).margin + gains.sum::<i16>();
        // At a margin of nought the cubes decide, so an equal one may still be better.
        let is_hopeless = |best: Finish| hope < best.margin || hope == best.margin && hope != 0;
        if self.best.as_ref().is_some_and(|&(best, _)| is_hopeless(best)) {
            return;
        }
        let rest = trades - plot.into();
        self.activate(game, plot, &|solver, game, ()| solver.trade_in_order(game, rest));
        self.trade_in_order(game, rest);
    }

    fn close(&mut self, game: &GlenMore) {
        let finish = Finish::as_it_stands(&closed(game, |_| {}));
        if self.best.as_ref().is_none_or(|&(best, _)| finish > best) {
            let mut moves = self.line.clone();
            closed(game, |action| moves.push(game.notate(action)));
            moves.push(Move::End);
            self.best = Some((finish, moves));
        }
    }
}

/// `game` after every promotion and sale that it allows.
fn closed(game: &GlenMore, mut note: impl FnMut(Action)) -> GlenMore {
    let mut game = *game;
    let mut act = |game: &mut GlenMore, action| {
        note(action);
        game.apply(action, &mut |_| {});
    };
    while game.phase() == Phase::Activate
        && game.steps() > 0
        && let Some(plot) = game.own().manned().oldest()
    {
        act(&mut game, Move::Promote(plot));
    }
    for resource in Resource::ALL {
        while game.market().level(resource) > 0
            && let Some(plot) = game.own().holding(resource).oldest()
        {
            act(&mut game, Move::Sell(resource, plot));
        }
    }
    game
}

#[cfg(test)]
mod tests;
