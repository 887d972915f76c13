//! Whether a move is legal, and if not, why. This follows the rulebook's wording, and shares no
//! short cut with the lists of `choices`, so that tests can hold each to the other.

use crate::{
    Action, Activation, Basket, Cell, Cost, DIE_FACES, GlenMore, Item, Line, Move, Payment, Phase,
    Place, Plot, Plots, Refusal, Resource, Source, Territory, Tile,
};

type Checked = Result<(), Refusal>;

fn require(holds: bool, refusal: Refusal) -> Checked {
    if holds { Ok(()) } else { Err(refusal) }
}

impl GlenMore {
    /// The action that `mv` stands for, if it is legal.
    pub fn check(&self, mv: Move) -> Result<Action, Refusal> {
        self.check_phase(mv)?;
        let own = self.own();
        let action = mv.rename(|cell| own.plot_at(cell).ok_or(Refusal::NoTile(cell)))?;
        match action {
            Move::Draw(tile) => {
                let is_drawable = self.stacks.drawable().any(|other| other == tile);
                require(is_drawable, Refusal::NotInStack(self.stacks.current()))
            }
            Move::Roll(pips) => require(DIE_FACES.contains(&pips), Refusal::NoSuchFace),
            Move::Sell(resource, plot) => {
                let cell = own.cell(plot);
                require(own.cubes(plot)[resource] > 0, Refusal::NoCube(resource, cell))?;
                require(self.market.level(resource) > 0, Refusal::NoDemand(resource))
            }
            Move::Take { tile, cell, payment } => {
                self.check_on_chain(tile)?;
                self.check_tile_payment(tile.cost(), &payment)?;
                own.check_placement(tile.line(), cell, self.manned_after(&payment))
            }
            Move::Discard(tile) => {
                self.check_on_chain(tile)?;
                require(self.must_discard(), Refusal::MustTake)
            }
            Move::Use(plot, payment) => match self.check_activation(plot)? {
                Activation::ProduceAny => Err(Refusal::ResourceNotNamed),
                Activation::Trade(trade) => self.check_cubes(trade.baskets(), &payment),
                _ => require(payment.items().is_empty(), Refusal::NothingToPay),
            },
            Move::UseFor(plot, _) => {
                require(self.check_activation(plot)? == Activation::ProduceAny, Refusal::NoChoice)
            }
            Move::Walk { from, to } => {
                self.check_step(from)?;
                require(own.cell(from).distance(own.cell(to)) == 1, Refusal::NotNeighbours)
            }
            Move::Promote(plot) => self.check_step(plot),
            Move::Gain(_) | Move::End => Ok(()),
        }?;
        Ok(action)
    }

    fn check_phase(&self, mv: Move) -> Checked {
        match (self.phase, mv) {
            (Phase::Over, _) => Err(Refusal::GameOver),
            (Phase::Draw, Move::Draw(_))
            | (Phase::Roll, Move::Roll(_))
            | (Phase::Gain { .. }, Move::Gain(_)) => Ok(()),
            (Phase::Draw, _) => Err(Refusal::DrawIsNext),
            (Phase::Roll, _) => Err(Refusal::RollIsNext),
            (Phase::Gain { .. }, _) => Err(Refusal::GainIsOwed),
            (_, Move::Draw(_) | Move::Roll(_)) => Err(Refusal::SeatIsNext(self.mover())),
            (_, Move::Gain(_)) => Err(Refusal::NoGainOwed),
            (Phase::Take, Move::Sell(..) | Move::Take { .. } | Move::Discard(_)) => Ok(()),
            (Phase::Take, _) => Err(Refusal::TakeFirst),
            (_, Move::Take { .. } | Move::Discard(_)) => Err(Refusal::AlreadyTaken),
            (Phase::Discarded, Move::Use(..) | Move::UseFor(..) | Move::Promote(_)) => {
                Err(Refusal::OnlyAStep)
            }
            (Phase::Activate | Phase::Discarded, _) => Ok(()),
        }
    }

    fn check_on_chain(&self, tile: Tile) -> Checked {
        require(self.chain.position(Place::Tile(tile)).is_some(), Refusal::NotOnChain)
    }

    fn check_step(&self, from: Plot) -> Checked {
        require(self.steps() > 0, Refusal::NoStep)?;
        self.check_member(from)
    }

    fn check_member(&self, plot: Plot) -> Checked {
        require(self.own().members(plot) > 0, Refusal::NoMember(self.own().cell(plot)))
    }

    /// What activating a tile of the mover does, if it may be activated, payment aside.
    pub fn check_activation(&self, plot: Plot) -> Result<Activation, Refusal> {
        let activation = self.own().tile(plot).kind().activation().ok_or(Refusal::Loch)?;
        require(!self.used().contains(plot), Refusal::AlreadyUsed)?;
        require(self.reach().contains(plot) || self.has_ness(), Refusal::OutOfReach)?;
        require(!self.own().is_full(plot), Refusal::Full)?;
        Ok(activation)
    }

    fn check_tile_payment(&self, cost: Cost, payment: &Payment<Plot>) -> Checked {
        let clan = self.own().clan;
        match (cost, payment.items()) {
            (Cost::Free, items) => require(items.is_empty(), Refusal::NothingToPay),
            (Cost::Barrel, [Item::Barrel]) => require(clan.barrels > 0, Refusal::NoBarrel),
            (Cost::Barrel, _) => Err(Refusal::CostsBarrel),
            (Cost::Person, [Item::Member(plot)]) => self.check_member(*plot),
            (Cost::Person, [Item::Chieftain]) => require(clan.chieftains > 0, Refusal::NoChieftain),
            (Cost::Person, _) => Err(Refusal::CostsPerson),
            (Cost::Cubes(_) | Cost::TwoDifferent, _) => self.check_cubes(cost.baskets(), payment),
        }
    }

    fn check_cubes(&self, accepted: &'static [Basket], payment: &Payment<Plot>) -> Checked {
        let (own, basket, items) = (self.own(), payment.basket(), payment.items());
        let is_all_cubes = usize::from(basket.total()) == items.len();
        require(is_all_cubes && accepted.contains(&basket), Refusal::WrongCubes(accepted))?;
        let times = |cube| items.iter().filter(|&&item| item == cube).count() as u8;
        for &item in items {
            if let Item::Cube(resource, Source::Tile(plot)) = item {
                let is_there = own.cubes(plot)[resource] >= times(item);
                require(is_there, Refusal::NoCube(resource, own.cell(plot)))?;
            }
        }
        for resource in Resource::ALL {
            let lacking = basket[resource].saturating_sub(own.clan.cubes[resource]);
            let bought = times(Item::Cube(resource, Source::Market));
            require(bought == lacking, Refusal::OwnCubesFirst(resource))?;
        }
        self.check_bill(basket).map(drop)
    }
}

impl Territory<'_> {
    /// Whether a tile with `line` may go on `cell`, were the clan members on `manned`.
    pub fn check_placement(self, line: Line, cell: Cell, manned: Plots) -> Checked {
        require(self.plot_at(cell).is_none(), Refusal::CellTaken(cell))?;
        let line_at = |east, south| Some(self.tile(self.plot_at(cell.offset(east, south))?).line());
        let north_south = [line_at(0, -1), line_at(0, 1)].into_iter().flatten();
        let west_east = [line_at(-1, 0), line_at(1, 0)].into_iter().flatten();
        let (rivers, roads) = (north_south.map(Line::has_river), west_east.map(Line::has_road));
        require(rivers.clone().chain(roads.clone()).next().is_some(), Refusal::Detached)?;
        require(!line.has_river() || rivers.clone().any(|river| river), Refusal::OffRiver)?;
        require(!line.has_road() || roads.clone().any(|road| road), Refusal::OffRoad)?;
        require({ rivers }.all(|river| river == line.has_river()), Refusal::RiverMeetsPlain)?;
        require({ roads }.all(|road| road == line.has_road()), Refusal::RoadMeetsPlain)?;
        let is_near = |plot| self.cell(plot).distance(cell) == 1;
        require(manned.iter().any(is_near), Refusal::NoMemberNear)
    }
}
