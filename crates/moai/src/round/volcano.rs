//! Step 4, second part: carving statues.

use cairn_core::Seat;

use crate::event::Log;
use crate::{Event, Phase, Position, Space, Spaces, Step, Zone};

impl Position {
    /// The height of the statue that the workers of `seat` on `space` would carve.
    #[inline]
    pub fn statue_for(&self, seat: Seat, space: Space) -> Option<u8> {
        self.island.statues.tallest_up_to(self.clans[seat].board.at(space).total())
    }

    pub(super) fn begin_volcano(&mut self, log: &mut impl Log) {
        log.note(Event::StepBegan(Step::Volcano));
        self.begin_carving(self.first_player(), log);
    }

    fn begin_carving(&mut self, seat: Option<Seat>, log: &mut impl Log) {
        match seat {
            Some(seat) => {
                let held = self.clans[seat].board.occupied() & Zone::Volcano.spaces();
                self.continue_carving(seat, held, log);
            }
            None => self.begin_food(log),
        }
    }

    fn continue_carving(&mut self, seat: Seat, unused: Spaces, log: &mut impl Log) {
        if self.clans[seat].holdings.wood > 0 && !unused.is_empty() {
            self.island.phase = Phase::Carve { seat, unused };
        } else {
            self.begin_carving(self.island.order.after(seat), log);
        }
    }

    pub(crate) fn carve(&mut self, seat: Seat, space: Space, unused: Spaces, log: &mut impl Log) {
        let Some(height) = self.statue_for(seat, space) else { return };
        self.turn_up(seat, space, log);
        self.island.statues.remove(height);
        self.clans[seat].holdings.wood -= 1;
        self.clans[seat].holdings.standing.add(height);
        log.note(Event::Carved { seat, space, height });
        self.continue_carving(seat, unused - space, log);
    }

    pub(crate) fn pass_carving(&mut self, seat: Seat, log: &mut impl Log) {
        log.note(Event::Passed { seat });
        self.begin_carving(self.island.order.after(seat), log);
    }
}
