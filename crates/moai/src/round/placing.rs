//! Step 3: placing and swapping workers.

use cairn_core::Seat;

use crate::event::Log;
use crate::{Event, Face, Phase, Position, Space, Spaces, Step, Strength, Worker, Zone};

impl Position {
    /// Unruined fields with no farmer.
    #[inline]
    pub fn empty_fields(&self) -> u8 {
        let farmers = self.seats().map(|seat| self.clans[seat].board.at(Space::FIELD).count());
        self.island.fields - farmers.sum::<u8>()
    }

    /// Where `seat` may place a worker.
    #[inline]
    pub fn open_spaces(&self, seat: Seat) -> Spaces {
        let rules = &self.island.rules;
        let volcano = self.rivals(seat).fold(rules.spaces(Zone::Volcano), |free, rival| {
            free - self.clans[rival].board.occupied()
        });
        let mut open = rules.spaces(Zone::Forest) | volcano;
        if self.empty_fields() > 0 {
            open = open | Space::FIELD;
        }
        if self.clans[seat].has_free_boat() {
            open = open | Space::BOAT;
        }
        open
    }

    pub(super) fn begin_placing(&mut self, log: &mut impl Log) {
        log.note(Event::StepBegan(Step::Placing));
        self.continue_placing(None, log);
    }

    /// Hands the turn to `seat`, or else to the first player.
    fn continue_placing(&mut self, seat: Option<Seat>, log: &mut impl Log) {
        if self.seats().all(|seat| self.clans[seat].reserve.is_empty()) {
            self.begin_forest(log);
        } else {
            self.island.phase = Phase::Place { seat: seat.unwrap_or(self.island.order[0]) };
        }
    }

    pub(crate) fn place(
        &mut self,
        seat: Seat,
        strength: Strength,
        space: Space,
        log: &mut impl Log,
    ) {
        self.put(seat, strength, space, log);
        self.continue_placing(self.island.order.after(seat), log);
    }

    #[inline]
    pub(crate) fn put(&mut self, seat: Seat, strength: Strength, space: Space, log: &mut impl Log) {
        let worker = Worker { strength, space, face: self.island.rules.face_on(space) };
        self.clans[seat].reserve[strength] -= 1;
        self.clans[seat].board.add(worker);
        log.note(Event::Placed { seat, worker: worker.into() });
    }

    pub(crate) fn swap(&mut self, seat: Seat, one: Worker, other: Worker, log: &mut impl Log) {
        let board = &mut self.clans[seat].board;
        let mut workers = if one.space < other.space { [one, other] } else { [other, one] };
        let destinations = [workers[1].space, workers[0].space];
        for (worker, space) in workers.iter_mut().zip(destinations) {
            board.remove(*worker);
            if space == Space::FIELD && worker.face == Face::Down {
                worker.face = Face::Up;
                let crew = [worker.strength].into_iter().collect();
                log.note(Event::TurnedUp { seat, space: worker.space, crew });
            }
            board.add(Worker { space, ..*worker });
        }
        log.note(Event::Swapped { seat, workers: workers.map(Into::into) });
        self.continue_placing(self.island.order.after(seat), log);
    }

    pub(crate) fn pass_placing(&mut self, seat: Seat, log: &mut impl Log) {
        log.note(Event::Passed { seat });
        self.continue_placing(self.island.order.after(seat), log);
    }
}
