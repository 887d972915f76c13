//! The opening deal, and step 1: the round's epoch cards, the bids and the turn order.

use std::cmp::Reverse;

use cairn_core::Seat;

use crate::event::Log;
use crate::{Cards, EpochId, Event, Phase, Position, Step, Zone};

impl Position {
    pub(crate) fn continue_opening_deal(&mut self, seat: Seat, left: u8, log: &mut impl Log) {
        if left > 0 && self.ready_deck(log) {
            self.island.phase = Phase::OpeningDeal { seat, left };
        } else if let Some(next) = self.neighbour(seat) {
            self.continue_opening_deal(next, self.island.rules.hand(next), log);
        } else {
            self.begin_round(log);
        }
    }

    pub(super) fn begin_round(&mut self, log: &mut impl Log) {
        self.island.round += 1;
        for seat in self.seats() {
            self.clans[seat].bid = None;
            self.clans[seat].holdings.struck = false;
        }
        log.note(Event::RoundBegan { round: self.island.round });
        log.note(Event::StepBegan(Step::Bidding));
        self.continue_drawing(self.island.players.get() as u8 + 1);
    }

    fn continue_drawing(&mut self, left: u8) {
        self.island.phase = if left > 0 && !self.island.to_come.is_empty() {
            Phase::Draw { left }
        } else {
            Phase::Bid { seat: Seat::FIRST }
        };
    }

    pub(crate) fn draw(&mut self, id: EpochId, left: u8, log: &mut impl Log) {
        let island = &mut self.island;
        let Some((place, card)) = island.find(island.to_come, id) else { return };
        island.to_come.remove(place);
        log.note(Event::Drawn(card));
        for _ in 0..card.wood {
            let bare = (island.rules.spaces(Zone::Forest) - island.wood).first();
            island.wood = bare.map_or(island.wood, |space| island.wood | space);
            log.note(bare.map_or(Event::ForestFull, Event::WoodGrew));
        }
        if id == EpochId::ADMIRAL {
            island.last_round = true;
            self.continue_drawing(left);
        } else {
            island.offer.add(place);
            self.continue_drawing(left - 1);
        }
    }

    pub(crate) fn bid(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        self.clans[seat].bid = Some(cards);
        log.note(Event::BidSealed { seat, cards: Some(cards) });
        match self.neighbour(seat) {
            Some(seat) => self.island.phase = Phase::Bid { seat },
            None => self.show_bids(log),
        }
    }

    fn show_bids(&mut self, log: &mut impl Log) {
        for seat in self.seats() {
            let cards = self.clans[seat].bid.unwrap_or_default();
            self.discard(seat, cards);
            log.note(Event::BidShown { seat, cards });
        }
        let mut order = self.island.order;
        order.seats_mut().sort_unstable_by_key(|&seat| {
            (Reverse(self.bid_sum(seat)), seat == self.island.birdman, seat)
        });
        self.island.order = order;
        self.continue_ranking(0, log);
    }

    fn bid_sum(&self, seat: Seat) -> u8 {
        self.clans[seat].bid.map_or(0, Cards::total)
    }

    /// Those, but for the Birdman, who are tied for the place after the first `settled`.
    pub(crate) fn tied_in_bidding(&self, settled: u8) -> impl Iterator<Item = Seat> {
        let rest = &self.island.order[settled.into()..];
        rest.iter().copied().take_while(|&seat| {
            seat != self.island.birdman && self.bid_sum(seat) == self.bid_sum(rest[0])
        })
    }

    fn continue_ranking(&mut self, settled: u8, log: &mut impl Log) {
        let mut places = settled..self.island.players.get() as u8;
        if let Some(settled) = places.find(|&place| self.tied_in_bidding(place).count() > 1) {
            self.island.phase = Phase::Rank { settled };
        } else {
            self.island.birdman = self.island.order[0];
            log.note(Event::OrderSet { order: self.island.order });
            self.begin_choosing(log);
        }
    }

    pub(crate) fn rank(&mut self, seat: Seat, settled: u8, log: &mut impl Log) {
        let rest = &mut self.island.order.seats_mut()[settled.into()..];
        let place = rest.iter().position(|&other| other == seat).unwrap_or(0);
        // The others keep their seat order, in which they are listed as moves.
        for place in (0..place).rev() {
            rest.swap(place, place + 1);
        }
        log.note(Event::Ranked { birdman: self.island.birdman, seat });
        self.continue_ranking(settled + 1, log);
    }
}
