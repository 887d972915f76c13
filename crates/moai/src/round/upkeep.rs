//! Step 5: new cards, withdrawals, births and boats.

use cairn_core::Seat;

use crate::event::Log;
use crate::{Cards, Event, Phase, Position, Spaces, Step, Strength, Worker, Zone};

impl Position {
    pub(super) fn begin_upkeep(&mut self, log: &mut impl Log) {
        log.note(Event::StepBegan(Step::Upkeep));
        self.begin_dealing(self.island.order[0], log);
    }

    fn begin_dealing(&mut self, seat: Seat, log: &mut impl Log) {
        let cards = self.clans[seat].holdings.card.map_or(0, |card| card.cards);
        self.continue_dealing(seat, cards, log);
    }

    pub(crate) fn continue_dealing(&mut self, seat: Seat, left: u8, log: &mut impl Log) {
        if left > 0 && self.ready_deck(log) {
            self.island.phase = Phase::Deal { seat, left };
        } else {
            let clan = &self.clans[seat];
            let due = clan.holdings.card.map_or(0, |card| card.withdraw);
            self.continue_withdrawing(seat, due.min(clan.board.count()), [0; 4]);
        }
    }

    fn continue_withdrawing(&mut self, seat: Seat, left: u8, given: [u8; 4]) {
        self.island.phase =
            if left > 0 { Phase::Withdraw { seat, left, given } } else { Phase::Grow { seat } };
    }

    /// The spaces of those zones, among the ones where `seat` has workers, that gave the fewest.
    #[inline]
    pub(crate) fn spaces_to_withdraw_from(&self, seat: Seat, given: [u8; 4]) -> Spaces {
        let occupied = self.clans[seat].board.occupied();
        let held = Zone::ALL.into_iter().filter(|zone| !(occupied & zone.spaces()).is_empty());
        let fewest = held.clone().map(|zone| given[zone as usize]).min();
        held.filter(|&zone| Some(given[zone as usize]) == fewest)
            .fold(Spaces::NONE, |spaces, zone| spaces | zone.spaces())
    }

    pub(crate) fn withdraw(
        &mut self,
        seat: Seat,
        worker: Worker,
        left: u8,
        mut given: [u8; 4],
        log: &mut impl Log,
    ) {
        self.send_home(seat, worker, log);
        given[worker.space.zone() as usize] += 1;
        self.continue_withdrawing(seat, left - 1, given);
    }

    pub(crate) fn birth(&mut self, seat: Seat, one: Strength, other: Strength, log: &mut impl Log) {
        let (strength, cards) = (one.min(other), Cards::pair(one, other));
        self.discard(seat, cards);
        self.clans[seat].supply[strength] -= 1;
        self.clans[seat].reserve[strength] += 1;
        log.note(Event::Born { seat, strength, cards });
    }

    pub(crate) fn build(&mut self, seat: Seat, log: &mut impl Log) {
        let holdings = &mut self.clans[seat].holdings;
        holdings.card = None;
        holdings.wood -= 1;
        holdings.boats += 1;
        log.note(Event::BoatBuilt { seat });
    }

    pub(crate) fn end_upkeep(&mut self, seat: Seat, log: &mut impl Log) {
        self.clans[seat].holdings.card = None;
        log.note(Event::UpkeepEnded { seat });
        match self.island.order.after(seat) {
            Some(next) => self.begin_dealing(next, log),
            None if self.island.last_round => {
                self.island.phase = Phase::Over;
                log.note(Event::GameOver);
            }
            None => self.begin_round(log),
        }
    }
}
