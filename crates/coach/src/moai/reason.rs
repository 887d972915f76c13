//! What speaks for a move, in numbers that the mover can see.

use cairn_bots::moai::apparent;
use cairn_core::{Message, Seat, message};
use cairn_moai::{
    Card, Cards, Clan, EpochId, EpochKind, Move, Position, Space, Target, Worker, Zone,
};

pub(super) fn reason(position: &Position, seat: Seat, mv: Move) -> Message {
    let clan = position.clan(seat);
    let points = |seat| position.score(seat).total();
    let mut after = *position;
    after.play_unchecked(mv);
    let change = |space| Change { position, seat, clan: after.clan(seat), space };
    match mv {
        Move::Bid(cards) => bid(clan.hand, cards),
        Move::Award(taker) if taker == seat => {
            message!("moai-why-own-wood", wood = clan.holdings.wood + 1)
        }
        Move::Award(taker) => message!("moai-why-award", points = points(taker)),
        Move::Rank(next) => message!("moai-why-rank", points = points(next)),
        Move::Choose(id, target) => epoch_card(position, clan, id, target),
        Move::Place(_, space) | Move::Swap(Worker { space, .. }, _) => change(space).gain(),
        Move::Carve(space) => {
            message!("moai-why-carve", height = position.statue_for(seat, space).unwrap_or(0))
        }
        Move::Pass if position.island().phase.step() == Some(cairn_moai::Step::Volcano) => {
            message!("moai-why-keep-wood", wood = clan.holdings.wood)
        }
        Move::Lose(worker) | Move::Withdraw(worker) => change(worker.space).loss(),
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
        0 if !cards.is_empty() => message!("moai-why-empty-bid"),
        0 => message!("moai-why-no-bid", pairs = pairs),
        sum => message!("moai-why-bid", sum = sum, pairs = pairs),
    }
}

fn epoch_card(position: &Position, clan: &Clan, id: EpochId, target: Option<Target>) -> Message {
    let card = position.island().offered().find(|card| card.id == id);
    let (cards, withdraw) =
        card.map_or((0, 0), |card| (card.cards, card.withdraw.min(clan.living())));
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
            let left = position.island().rules.numbers.fallen_statue.points(height);
            message!("moai-why-topple", points = height - left)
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
    /// After the move.
    clan: &'a Clan,
    space: Space,
}

impl Change<'_> {
    fn total(&self) -> u8 {
        self.clan.board.at(self.space).total()
    }

    fn statue(&self) -> Option<u8> {
        self.position.island().statues.tallest_up_to(self.total())
    }

    fn gain(&self) -> Message {
        let total = self.total();
        match (self.space.zone(), self.statue()) {
            (Zone::Boats | Zone::Fields, _) => {
                message!(
                    "moai-why-feed",
                    food = self.clan.board.food(),
                    mouths = self.clan.living()
                )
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

    fn loss(&self) -> Message {
        match self.statue().filter(|_| self.space.zone() == Zone::Volcano) {
            Some(height) => message!("moai-why-crew-left", total = self.total(), height = height),
            None => {
                let mouths = self.clan.living();
                message!("moai-why-food-left", food = self.clan.board.food(), mouths = mouths)
            }
        }
    }
}
