//! Why a move is illegal. A test holds this to the list of legal moves.

use cairn_core::Seat;

use crate::{
    Cards, EpochId, EpochKind, Move, Phase, Position, Refusal, Space, Spaces, Strength, Target,
    Worker, Zone,
};

type Checked = Result<(), Refusal>;

fn require(holds: bool, otherwise: Refusal) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Position {
    pub fn check(&self, mv: Move) -> Checked {
        match (self.island.phase, mv) {
            (Phase::OpeningDeal { .. } | Phase::Deal { .. }, Move::Deal(card)) => {
                require(self.deck.has(card), Refusal::NotInDeck(card))
            }
            (Phase::Draw { .. }, Move::Draw(id)) => {
                require(self.island.drawable().any(|card| card.id == id), Refusal::NotDrawable(id))
            }
            (Phase::Bid { seat }, Move::Bid(cards)) => self.check_hand(seat, cards),
            (Phase::Rank { settled }, Move::Rank(seat)) => {
                let tied = self.tied_in_bidding(settled).any(|tied| tied == seat);
                require(tied, Refusal::NotTied(seat))
            }
            (Phase::Choose { seat }, Move::Choose(id, target)) => {
                self.check_choice(seat, id, target)
            }
            (Phase::Sickness { victim, space, .. }, Move::Lose(worker)) => {
                require(worker.space == space, Refusal::NotSick(space))?;
                self.check_worker(victim, worker)
            }
            (Phase::Place { seat }, Move::Place(strength, space)) => {
                self.check_placement(seat, strength, space)
            }
            (Phase::Place { seat }, Move::Swap(one, other)) => self.check_swap(seat, one, other),
            (Phase::Place { seat }, Move::Pass) => self.check_all_placed(seat),
            (Phase::Award { space }, Move::Award(seat)) => {
                require(self.strongest_on(space).any(|tied| tied == seat), Refusal::NotTied(seat))
            }
            (Phase::Carve { seat, unused }, Move::Carve(space)) => {
                require(unused.has(space), Refusal::NotCarvable(space))?;
                let shortest = self.island.statues.shortest().ok_or(Refusal::NoStatuesLeft)?;
                let total = self.clans[seat].board.at(space).total();
                require(total >= shortest, Refusal::TooWeak { total, shortest })
            }
            (Phase::Feed { seat, .. }, Move::Lose(worker)) => self.check_worker(seat, worker),
            (Phase::Feed { seat, .. }, Move::Raid(strength, victim)) => {
                self.check_rival(seat, victim)?;
                self.check_hand(seat, Cards::raid(strength))
            }
            (Phase::Raided { victim, strength, .. }, Move::Lose(worker)) => {
                let named = worker.strength == strength && Spaces::INLAND.has(worker.space);
                require(named, Refusal::NotRaided(strength))?;
                self.check_worker(victim, worker)
            }
            (Phase::Withdraw { seat, given, .. }, Move::Withdraw(worker)) => {
                self.check_worker(seat, worker)?;
                require(
                    self.spaces_to_withdraw_from(seat, given).has(worker.space),
                    Refusal::Uneven,
                )
            }
            (Phase::Grow { seat }, Move::Birth(lower, higher)) => {
                require(lower <= higher, Refusal::Unsorted)?;
                self.check_hand(seat, Cards::pair(lower, higher))?;
                require(self.clans[seat].supply.has(lower), Refusal::NotInSupply(lower))
            }
            (Phase::Grow { seat }, Move::Build) => {
                let holdings = &self.clans[seat].holdings;
                require(holdings.has_boat_card(), Refusal::NoBoatCard)?;
                require(holdings.wood > 0, Refusal::NoWood)
            }
            (Phase::Carve { .. }, Move::Pass) | (Phase::Grow { .. }, Move::End) => Ok(()),
            (phase, _) => Err(Refusal::NotNow(phase)),
        }
    }

    fn check_hand(&self, seat: Seat, cards: Cards) -> Checked {
        require(self.clans[seat].hand.includes(cards), Refusal::NotInHand)
    }

    fn check_worker(&self, seat: Seat, worker: Worker) -> Checked {
        require(self.clans[seat].board.has(worker), Refusal::NoSuchWorker(worker))
    }

    fn check_rival(&self, seat: Seat, victim: Seat) -> Checked {
        require(self.rivals(seat).any(|rival| rival == victim), Refusal::NotARival(victim))
    }

    fn check_all_placed(&self, seat: Seat) -> Checked {
        require(self.clans[seat].reserve.is_empty(), Refusal::MustPlace)
    }

    fn check_choice(&self, seat: Seat, id: EpochId, target: Option<Target>) -> Checked {
        require(self.island.offered().any(|card| card.id == id), Refusal::NotOffered(id))?;
        let (mut any, mut named) = (false, false);
        self.visit_targets(seat, id.kind, |possible| {
            any = true;
            named |= Some(possible) == target;
        });
        let Some(target) = target else { return require(!any, Refusal::TargetNeeded) };
        if let Some(victim) = target.victim() {
            self.check_rival(seat, victim)?;
            require(!self.is_spared(victim), Refusal::Spared(victim))?;
        }
        require(id.kind != EpochKind::Erosion || self.island.can_erode(), Refusal::ErosionSpent)?;
        require(named, Refusal::NoSuchTarget)
    }

    pub(crate) fn check_placement(&self, seat: Seat, strength: Strength, space: Space) -> Checked {
        require(self.clans[seat].reserve.has(strength), Refusal::NotInReserve(strength))?;
        require(self.island.rules.spaces(space.zone()).has(space), Refusal::NoSuchSpace(space))?;
        let closed = match space.zone() {
            Zone::Boats => Refusal::NoFreeBoat,
            Zone::Fields => Refusal::FieldsFull,
            Zone::Volcano => Refusal::VolcanoTaken(space),
            Zone::Forest => return Ok(()),
        };
        require(self.open_spaces(seat).has(space), closed)
    }

    fn check_swap(&self, seat: Seat, one: Worker, other: Worker) -> Checked {
        self.check_all_placed(seat)?;
        self.check_worker(seat, one)?;
        self.check_worker(seat, other)?;
        require(one.space != other.space, Refusal::SameSpace)?;
        require(one < other, Refusal::Unsorted)
    }
}
