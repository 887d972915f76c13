//! Plays a whole turn in a fixed order: pay, place, produce, trade, move people, sell. At each
//! choice it has a usual answer, and asks a [`Guide`] whether to take another.
//!
//! `greedy` and `flat` play through this, so its answers are frozen with them. A
//! [wide](Guide::is_wide) guide is asked more questions, with the same usual answers.

mod people;
mod start;
mod trading;

use cairn_glen_more::{
    Action, Activation, GlenMore, Move, Payment, Phase, Plot, Plots, Resource, Trade,
};

use super::outlook::tiles_at_next_turn;
use super::sites::Yields;
pub(super) use start::{Start, can_take_at, price_of_tile, starts, takes};

pub(super) trait Guide {
    /// Whether it may also trade before producing, buy any number of cubes, choose which to sell
    /// for a payment, and keep a tile full.
    #[inline]
    fn is_wide(&self) -> bool {
        false
    }

    fn choose<T>(&mut self, usual: T, others: impl Iterator<Item = T>) -> T;

    fn note(&mut self, action: Action);
}

/// Always takes the usual answer, and counts the moves.
#[derive(Default)]
pub(super) struct Usual {
    pub(super) moves: u32,
}

impl Guide for Usual {
    #[inline]
    fn choose<T>(&mut self, usual: T, _others: impl Iterator<Item = T>) -> T {
        usual
    }

    #[inline]
    fn note(&mut self, _action: Action) {
        self.moves += 1;
    }
}

/// Plays from `start` to the end of the turn.
#[inline]
pub(super) fn play(game: &mut GlenMore, start: Start, guide: &mut impl Guide) {
    let mut routine = Routine { game, guide, tiles_left: 0 };
    routine.open(start);
    routine.tiles_left = tiles_at_next_turn(routine.game, routine.game.mover());
    while let Phase::Gain { .. } = routine.game.phase() {
        let resource = routine.choose_resource();
        routine.act(Move::Gain(resource));
    }
    routine.activate();
    routine.move_people();
    routine.sell_spare_cubes();
    routine.act(Move::End);
}

struct Routine<'a, G> {
    game: &'a mut GlenMore,
    guide: &'a mut G,
    /// In the stacks, at the mover's next turn.
    tiles_left: u8,
}

impl<G: Guide> Routine<'_, G> {
    #[inline(always)]
    fn act(&mut self, action: Action) {
        #[cfg(test)]
        assert_eq!(self.game.check(self.game.notate(action)), Ok(action), "in\n{}", self.game);
        self.guide.note(action);
        self.game.apply(action, &mut |_| {});
    }

    fn is_last_turn(&self) -> bool {
        self.tiles_left == 0
    }

    fn activate(&mut self) {
        let mut chosen = self.game.reach() - self.game.used();
        if self.game.has_ness() {
            chosen = chosen | self.choose_for_ness();
        }
        if self.guide.is_wide() {
            chosen = chosen - self.trade_early(chosen);
        }
        let (mut trades, mut full) = (Plots::NONE, Plots::NONE);
        for plot in chosen.iter() {
            match self.activation(plot) {
                Some(Activation::Trade(_)) => trades.insert(plot),
                Some(_) if self.game.own().is_full(plot) => full.insert(plot),
                Some(_) => self.use_free_tile(plot),
                None => {}
            }
        }
        while let Some((plot, trade)) = self.richest_trade(trades) {
            trades.remove(plot);
            self.trade(plot, trade);
        }
        for plot in full.iter() {
            if !self.guide.is_wide() || self.guide.choose(true, std::iter::once(false)) {
                self.make_room(plot);
            }
            if !self.game.own().is_full(plot) {
                self.use_free_tile(plot);
            }
        }
    }

    /// One of `plots` may trade first, to buy a cube that it would otherwise use up, or to get one
    /// that a richer trade would take. Returns it.
    fn trade_early(&mut self, plots: Plots) -> Plots {
        let own = self.game.own();
        let trades = plots.iter().filter_map(|plot| match own.tile(plot).kind().activation() {
            Some(Activation::Trade(trade)) => Some(Some((plot, trade))),
            _ => None,
        });
        let Some((plot, trade)) = self.guide.choose(None, trades) else { return Plots::NONE };
        self.trade(plot, trade);
        plot.into()
    }

    #[inline]
    fn activation(&self, plot: Plot) -> Option<Activation> {
        self.game.own().tile(plot).kind().activation()
    }

    #[inline]
    fn richest_trade(&self, plots: Plots) -> Option<(Plot, Trade)> {
        let trades = plots.iter().filter_map(|plot| match self.activation(plot) {
            Some(Activation::Trade(trade)) => Some((plot, trade)),
            _ => None,
        });
        trades.max_by_key(|&(_, trade)| trading::precedence(trade))
    }

    #[inline]
    fn use_free_tile(&mut self, plot: Plot) {
        if self.activation(plot) == Some(Activation::ProduceAny) {
            let resource = self.choose_resource();
            self.act(Move::UseFor(plot, resource));
        } else {
            self.act(Move::Use(plot, Payment::NOTHING));
        }
    }

    fn choose_for_ness(&mut self) -> Plots {
        let (own, far) = (self.game.own(), self.game.activatable() - self.game.reach());
        let yields = Yields::new(self.cubes());
        let Some(usual) = far.iter().max_by_key(|&plot| yields.of(own.tile(plot).kind())) else {
            return Plots::NONE;
        };
        self.guide.choose(usual, (far - usual.into()).iter()).into()
    }

    /// Usually the dearest of those that the mover has least of.
    fn choose_resource(&mut self) -> Resource {
        let (cubes, market) = (self.cubes(), self.game.market());
        let plenty = |&resource: &Resource| (cubes[resource], !market.level(resource));
        let usual = Resource::ALL.into_iter().min_by_key(plenty).unwrap_or(Resource::Wood);
        self.guide.choose(usual, Resource::ALL.into_iter().filter(|&other| other != usual))
    }
}
