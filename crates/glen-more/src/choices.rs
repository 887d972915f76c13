//! What may be done next. Nothing here allocates.

use std::convert::Infallible;

use cairn_core::Random;

use crate::{
    Action, Activation, Cost, DIE_FACES, GlenMore, Move, Payment, Phase, Plot, Plots, Resource,
    Tile,
};

impl GlenMore {
    /// Every legal action, each once, in no promised order.
    pub fn for_each_action(&self, visit: &mut dyn FnMut(Action)) {
        match self.phase {
            Phase::Draw => self.stacks.drawable().map(Move::Draw).for_each(visit),
            Phase::Roll => (1..=3).map(Move::Roll).for_each(visit),
            Phase::Gain { .. } => Resource::ALL.into_iter().map(Move::Gain).for_each(visit),
            Phase::Take => {
                self.for_each_sale(visit);
                if self.must_discard() {
                    self.chain.tiles().map(Move::Discard).for_each(visit);
                } else {
                    self.chain.tiles().for_each(|tile| self.for_each_take(tile, visit));
                }
            }
            Phase::Activate | Phase::Discarded => {
                self.for_each_sale(visit);
                self.activatable().iter().for_each(|plot| self.for_each_use(plot, visit));
                self.for_each_movement(visit);
                visit(Move::End);
            }
            Phase::Over => {}
        }
    }

    /// Every cube that the market would take from the mover.
    pub fn for_each_sale(&self, visit: &mut dyn FnMut(Action)) {
        for resource in Resource::ALL {
            if self.market.sale_price(resource).is_some() {
                let holding = self.own().holding(resource);
                holding.iter().for_each(|plot| visit(Move::Sell(resource, plot)));
            }
        }
    }

    /// Every way to pay for and place a tile of the chain.
    pub fn for_each_take(&self, tile: Tile, visit: &mut dyn FnMut(Action)) {
        self.for_each_tile_payment(tile.cost(), &mut |payment| {
            for &cell in &self.own().placements_near(tile.line(), self.manned_after(&payment)) {
                visit(Move::Take { tile, cell, payment });
            }
        });
    }

    /// Every way to activate one of the [`activatable`](Self::activatable) tiles.
    pub fn for_each_use(&self, plot: Plot, visit: &mut dyn FnMut(Action)) {
        match self.land.tiles[plot].kind().activation() {
            Some(Activation::ProduceAny) => {
                Resource::ALL.into_iter().for_each(|resource| visit(Move::UseFor(plot, resource)));
            }
            Some(Activation::Trade(trade)) => {
                for &basket in trade.baskets() {
                    self.for_each_payment(basket, &mut |payment| visit(Move::Use(plot, payment)));
                }
            }
            Some(_) => visit(Move::Use(plot, Payment::NOTHING)),
            None => {}
        }
    }

    /// Every way to spend a movement point, if the mover has one.
    pub(crate) fn for_each_movement(&self, visit: &mut dyn FnMut(Action)) {
        if self.turn.steps == 0 {
            return;
        }
        for from in self.own().manned().iter() {
            self.land.around[from].iter().for_each(|to| visit(Move::Walk { from, to }));
            if self.phase == Phase::Activate {
                visit(Move::Promote(from));
            }
        }
    }

    /// The tiles that may be activated now, if they can be paid: neither used nor full nor lochs,
    /// and in reach unless Loch Ness is still to be used.
    #[inline]
    pub fn activatable(&self) -> Plots {
        let range = if self.turn.has_ness { self.own().plots() } else { self.turn.reach };
        range - self.turn.used - self.land.idle
    }

    /// Whether the mover can pay for `tile` and place it, without a sale.
    #[inline]
    pub fn can_take(&self, tile: Tile) -> bool {
        if tile.cost() != Cost::Person {
            return self.can_pay(tile.cost()) && !self.own().placements(tile.line()).is_empty();
        }
        let mut found = false;
        self.for_each_take(tile, &mut |_| found = true);
        found
    }

    /// Whether no tile can be taken, even after selling all that can be sold.
    pub fn must_discard(&self) -> bool {
        let is_stuck = |game: &Self| !game.chain.tiles().any(|tile| game.can_take(tile));
        is_stuck(self) && is_stuck(&self.after_selling_all())
    }

    /// Buying a sold cube back costs what it brought, so no other sales afford more than these.
    #[must_use]
    pub fn after_selling_all(&self) -> Self {
        let mut game = *self;
        for resource in Resource::ALL {
            while game.market.sale_price(resource).is_some()
                && let Some(plot) = game.own().holding(resource).oldest()
            {
                game.apply(Move::Sell(resource, plot), &mut |_| {});
            }
        }
        game
    }

    /// A draw or a roll at its true odds, if chance is next.
    #[inline]
    pub fn random_chance(&self, random: &mut Random) -> Option<Action> {
        match self.phase {
            Phase::Draw => self.stacks.random(random).map(Move::Draw),
            Phase::Roll => random.choose(&DIE_FACES).copied().map(Move::Roll),
            _ => None,
        }
    }

    /// `action` as a record writes it.
    pub fn notate(&self, action: Action) -> Move {
        let Ok(mv) = action.rename(|plot| Ok::<_, Infallible>(self.land.cells[plot]));
        mv
    }

    /// `payment` as a record writes it.
    #[inline(always)]
    pub fn notate_payment(&self, payment: &Payment<Plot>) -> Payment {
        let Ok(payment) = payment.rename(&|plot| Ok::<_, Infallible>(self.land.cells[plot]));
        payment
    }
}
