//! What speaks for a move, in numbers that the mover can see.

use cairn_core::{Message, Seat, message};
use cairn_moai::{Card, Cards, Clan, EpochId, EpochKind, Move, Position, Space, Target, Zone};

use super::situation::apparent;

pub(super) fn reason(position: &Position, seat: Seat, mv: Move) -> Message {
    let clan = position.clan(seat);
    let points = |seat| position.score(seat).total();
    let change = |space, by: i8| Change { position, seat, clan, space, by };
    match mv {
        Move::Bid(cards) => bid(clan.hand, cards),
        Move::Award(taker) if taker == seat => {
            message!("moai-why-own-wood", wood = clan.holdings.wood + 1)
        }
        Move::Award(taker) => message!("moai-why-award", points = points(taker)),
        Move::Rank(next) => message!("moai-why-rank", points = points(next)),
        Move::Choose(id, target) => epoch_card(position, id, target),
        Move::Place(strength, space) => change(space, strength.get() as i8).gain(),
        Move::Swap(weaker, stronger) => {
            change(weaker.space, stronger.strength as i8 - weaker.strength as i8).gain()
        }
        Move::Carve(space) => {
            message!("moai-why-carve", height = position.statue_for(seat, space).unwrap_or(0))
        }
        Move::Pass if position.island().phase.step() == Some(cairn_moai::Step::Volcano) => {
            message!("moai-why-keep-wood", wood = clan.holdings.wood)
        }
        Move::Lose(worker) => change(worker.space, -(worker.strength.get() as i8)).loss(1),
        Move::Withdraw(worker) => change(worker.space, -(worker.strength.get() as i8)).loss(0),
        Move::Raid(_, victim) => message!("moai-why-raid", points = points(victim)),
        Move::Birth(lower, _) => {
            message!("moai-why-birth", strength = lower.get(), mouths = clan.living() + 1)
        }
        Move::Build => message!("moai-why-build", fields = position.empty_fields()),
        Move::End => message!("moai-why-end", cards = clan.hand.count(), mouths = clan.living()),
        Move::Pass | Move::Deal(_) | Move::Draw(_) => {
            message!("moai-why-stay", food = clan.board.food(), mouths = clan.living())
        }
    }
}

fn bid(hand: Cards, cards: Cards) -> Message {
    let kept = hand - cards;
    let pairs = (kept.count() - kept[Card::Raid]) / 2;
    match cards.total() {
        0 => message!("moai-why-no-bid", pairs = pairs),
        sum => message!("moai-why-bid", sum = sum, pairs = pairs),
    }
}

fn epoch_card(position: &Position, id: EpochId, target: Option<Target>) -> Message {
    let card = position.island().offered().find(|card| card.id == id);
    let (cards, withdraw) = card.map_or((0, 0), |card| (card.cards, card.withdraw));
    let rival = |seat| position.clan(seat);
    match target {
        Some(Target::Wood(seat)) => {
            message!("moai-why-burn-wood", wood = rival(seat).holdings.wood - 1)
        }
        Some(Target::Boat(seat)) => message!("moai-why-burn-boat", mouths = rival(seat).living()),
        Some(Target::Workers(seat, _)) => {
            message!("moai-why-sickness", points = position.score(seat).total())
        }
        Some(Target::Farmer(seat, strength)) => {
            message!("moai-why-erode", food = strength.get(), mouths = rival(seat).living())
        }
        Some(Target::Statue(_, height)) => {
            message!("moai-why-topple", points = height - height / 2)
        }
        None if id.kind == EpochKind::Boat => message!("moai-why-boat-card", cards = cards),
        Some(Target::EmptyField) | None => {
            message!("moai-why-card", cards = cards, withdraw = withdraw)
        }
    }
}

/// A change in the mover's total on one space.
struct Change<'a> {
    position: &'a Position,
    seat: Seat,
    clan: &'a Clan,
    space: Space,
    by: i8,
}

impl Change<'_> {
    fn total(&self) -> u8 {
        self.clan.board.at(self.space).total().saturating_add_signed(self.by)
    }

    fn food(&self) -> u8 {
        let feeds = matches!(self.space.zone(), Zone::Boats | Zone::Fields);
        self.clan.board.food().saturating_add_signed(if feeds { self.by } else { 0 })
    }

    fn statue(&self) -> Option<u8> {
        self.position.island().statues.tallest_up_to(self.total())
    }

    fn gain(&self) -> Message {
        let total = self.total();
        match (self.space.zone(), self.statue()) {
            (Zone::Boats | Zone::Fields, _) => {
                message!("moai-why-feed", food = self.food(), mouths = self.clan.living())
            }
            (Zone::Forest, _) => self.claim(),
            (Zone::Volcano, Some(height)) => {
                message!("moai-why-crew", total = total, height = height)
            }
            (Zone::Volcano, None) => message!("moai-why-small-crew", total = total),
        }
    }

    fn claim(&self) -> Message {
        let there = |rival| apparent(self.position.clan(rival).board.at(self.space));
        let rival = self.position.rivals(self.seat).map(there).max().unwrap_or(0);
        let total = self.total();
        match (self.position.island().wood.has(self.space), rival) {
            (false, _) => message!("moai-why-wait-for-wood", total = total),
            (true, 0) => message!("moai-why-lone-wood", total = total),
            (true, _) => message!("moai-why-contest-wood", total = total, rival = rival),
        }
    }

    /// With this many `deaths`.
    fn loss(&self, deaths: u8) -> Message {
        match self.statue().filter(|_| self.space.zone() == Zone::Volcano) {
            Some(height) => message!("moai-why-crew-left", total = self.total(), height = height),
            None => {
                let mouths = self.clan.living() - deaths;
                message!("moai-why-food-left", food = self.food(), mouths = mouths)
            }
        }
    }
}
