//! What moves do.

use crate::numbers::LOCH_LOCHY_CUBES;
use crate::state::Turn;
use crate::{
    Action, Activation, Cell, Event, Gain, GlenMore, Item, Kind, Move, Payment, Phase, Place, Plot,
    Plots, Resource, Source, Tile,
};

const LAST_SCORING: u8 = 3;

impl GlenMore {
    /// Plays `action` without checking it, and hands what happens to `tell`; with `&mut |_| {}`
    /// no event is even built. An illegal action may panic, or leave a position of no game.
    #[inline]
    pub fn apply(&mut self, action: Action, tell: &mut impl FnMut(Event)) {
        let seat = self.turn.seat;
        match action {
            Move::Draw(tile) => self.draw(tile, tell),
            Move::Roll(pips) => self.roll(pips, tell),
            Move::Sell(resource, plot) => {
                self.remove_cube(plot, resource);
                let coins = self.market.sell(resource);
                self.clans[seat].coins += coins;
                tell(Event::Sold { seat, resource, cell: self.land.cells[plot], coins });
            }
            Move::Take { tile, cell, payment } => self.take(tile, cell, &payment, tell),
            Move::Discard(tile) => {
                self.chain.jump_to(tile);
                self.turn.steps = 1;
                self.phase = Phase::Discarded;
                tell(Event::Discarded { seat, tile });
            }
            Move::Gain(resource) => self.choose_gain(resource, tell),
            Move::Use(plot, payment) => {
                if let Some(gain) = self.yield_of(plot, &payment) {
                    self.activate(plot, &payment, gain, tell);
                }
            }
            Move::UseFor(plot, resource) => {
                self.activate(plot, &Payment::NOTHING, Gain::Cube(resource), tell);
            }
            Move::Walk { from, to } => {
                self.turn.steps -= 1;
                self.land.remove_member(from);
                self.land.add_members(to, 1);
                tell(Event::Walked { seat, from: self.land.cells[from], to: self.land.cells[to] });
            }
            Move::Promote(plot) => {
                self.turn.steps -= 1;
                self.land.remove_member(plot);
                self.clans[seat].chieftains += 1;
                tell(Event::Promoted { seat, cell: self.land.cells[plot] });
            }
            Move::End => {
                self.turn = Turn { seat, ..Turn::default() };
                tell(Event::Ended(seat));
                self.close_up(tell);
            }
        }
    }

    fn draw(&mut self, tile: Tile, tell: &mut impl FnMut(Event)) {
        self.chain.push(Place::Tile(tile));
        tell(Event::Drew(tile));
        if let Some(stack @ 1..) = self.stacks.draw(tile) {
            tell(Event::Scored(self.score(stack)));
            if stack == LAST_SCORING {
                self.phase = Phase::Over;
                return tell(Event::Reckoned(self.reckon()));
            }
        }
        if self.chain.is_full() {
            self.phase = Phase::Roll;
            if let Place::Figure(seat) = self.chain.back() {
                self.turn.seat = seat;
                self.phase = Phase::Take;
            }
        }
    }

    fn roll(&mut self, pips: u8, tell: &mut impl FnMut(Event)) {
        let Some(tile) = self.chain.tiles().nth(usize::from(pips) - 1) else { return };
        self.rolls += 1;
        self.chain.jump_to(tile);
        tell(Event::Rolled { pips, tile });
        self.close_up(tell);
    }

    #[inline]
    fn close_up(&mut self, tell: &mut impl FnMut(Event)) {
        while let Some(tile) = self.chain.drop_tile() {
            tell(Event::Dropped(tile));
        }
        self.phase = Phase::Draw;
    }

    fn take(&mut self, tile: Tile, cell: Cell, paid: &Payment<Plot>, tell: &mut impl FnMut(Event)) {
        let (seat, kind) = (self.turn.seat, tile.kind());
        let coins = self.pay(paid);
        self.chain.jump_to(tile);
        let plot = self.place(seat, tile, cell);
        tell(Event::Took { seat, tile, cell, payment: self.notate_payment(paid), coins });
        self.phase = Phase::Activate;
        self.turn.reach = self.land.around[plot] | plot.into();
        if kind.members() > 0 {
            self.gain_once(plot, Gain::Members(kind.members()), tell);
        }
        if kind.barrels() > 0 {
            self.gain_once(plot, Gain::Barrels(kind.barrels()), tell);
        }
        if kind.has_card() {
            self.take_card(plot, kind, tell);
        }
        self.turn.has_ness = self.clans[seat].cards.has(Kind::LochNess) && kind != Kind::LochOich;
    }

    fn take_card(&mut self, plot: Plot, kind: Kind, tell: &mut impl FnMut(Event)) {
        self.gain_once(plot, Gain::Card, tell);
        match kind {
            Kind::ArmadaleCastle => self.gain_once(plot, Gain::Coins(kind.coins()), tell),
            Kind::LochLochy => self.phase = Phase::Gain { plot, owed: LOCH_LOCHY_CUBES },
            Kind::LochShiel => self.fill_empty_tiles(self.own().plots(), tell),
            Kind::LochOich => self.turn.reach = self.own().plots(),
            _ => {}
        }
    }

    fn fill_empty_tiles(&mut self, plots: Plots, tell: &mut impl FnMut(Event)) {
        for plot in plots.iter() {
            match self.land.tiles[plot].kind().activation() {
                _ if self.land.cube_count(plot) > 0 => {}
                Some(Activation::Produce(cube)) => self.gain_once(plot, Gain::Cube(cube), tell),
                Some(Activation::ProduceAny) => self.phase = Phase::Gain { plot, owed: 1 },
                _ => {}
            }
        }
    }

    fn choose_gain(&mut self, resource: Resource, tell: &mut impl FnMut(Event)) {
        let Phase::Gain { plot, owed } = self.phase else { return };
        self.gain_once(plot, Gain::Cube(resource), tell);
        self.phase = if owed > 1 { Phase::Gain { plot, owed: owed - 1 } } else { Phase::Activate };
    }

    #[inline(always)]
    fn yield_of(&self, plot: Plot, paid: &Payment<Plot>) -> Option<Gain> {
        Some(match self.land.tiles[plot].kind().activation()? {
            Activation::Produce(resource) => Gain::Cube(resource),
            Activation::Trade(trade) => trade.reward(paid.items().len() as u8),
            Activation::Points(points) => Gain::Points(points),
            Activation::Step => Gain::Step,
            Activation::ProduceAny => return None,
        })
    }

    #[inline]
    fn activate(
        &mut self,
        plot: Plot,
        paid: &Payment<Plot>,
        gain: Gain,
        tell: &mut impl FnMut(Event),
    ) {
        let (seat, tile, cell) = (self.turn.seat, self.land.tiles[plot], self.land.cells[plot]);
        if !self.turn.reach.contains(plot) {
            self.turn.has_ness = false;
            tell(Event::NessUsed(seat));
        }
        self.turn.used.insert(plot);
        let coins = self.pay(paid);
        self.receive(plot, gain);
        tell(Event::Used { seat, tile, cell, payment: self.notate_payment(paid), coins, gain });
    }

    #[inline]
    fn gain_once(&mut self, plot: Plot, gain: Gain, tell: &mut impl FnMut(Event)) {
        self.receive(plot, gain);
        let (tile, cell) = (self.land.tiles[plot], self.land.cells[plot]);
        tell(Event::Gained { seat: self.turn.seat, tile, cell, gain });
    }

    #[inline]
    pub(crate) fn receive(&mut self, plot: Plot, gain: Gain) {
        let clan = &mut self.clans[self.turn.seat];
        match gain {
            Gain::Cube(resource) => {
                clan.cubes[resource] += 1;
                self.land.add_cube(plot, resource);
            }
            Gain::Members(count) => self.land.add_members(plot, count),
            Gain::Barrels(count) => clan.barrels += u16::from(count),
            Gain::Coins(count) => clan.coins += count,
            Gain::Points(count) => clan.points += i16::from(count),
            Gain::Step => self.turn.steps += 1,
            Gain::Card => {
                let kind = self.land.tiles[plot].kind();
                clan.cards.insert(kind);
                clan.tams += kind.tams();
            }
        }
    }

    /// Returns the coins that went to the market.
    #[inline]
    fn pay(&mut self, payment: &Payment<Plot>) -> u8 {
        let (seat, mut coins) = (self.turn.seat, 0);
        for item in payment.items() {
            match *item {
                Item::Cube(resource, Source::Tile(plot)) => self.remove_cube(plot, resource),
                Item::Cube(resource, Source::Market) => coins += self.market.buy(resource),
                Item::Barrel => self.clans[seat].barrels -= 1,
                Item::Member(plot) => self.land.remove_member(plot),
                Item::Chieftain => self.clans[seat].chieftains -= 1,
            }
        }
        self.clans[seat].coins -= coins;
        coins
    }

    #[inline]
    fn remove_cube(&mut self, plot: Plot, resource: Resource) {
        self.clans[self.turn.seat].cubes[resource] -= 1;
        self.land.remove_cube(plot, resource);
    }
}
