//! Step 4, last part: eating, starving and raiding.

use cairn_core::Seat;

use crate::event::Log;
use crate::{Cards, Cause, Event, Phase, Position, Space, Spaces, Step, Strength, Worker};

impl Position {
    pub(super) fn begin_food(&mut self, log: &mut impl Log) {
        log.note(Event::StepBegan(Step::Food));
        self.begin_eating(self.first_player(), log);
    }

    fn begin_eating(&mut self, seat: Option<Seat>, log: &mut impl Log) {
        let Some(seat) = seat else { return self.begin_upkeep(log) };
        self.turn_up(seat, Space::BOAT, log);
        let board = &self.clans[seat].board;
        let (food, mouths) = (board.food(), board.count());
        log.note(Event::Ate { seat, food, mouths });
        self.continue_feeding(seat, mouths.saturating_sub(food), log);
    }

    pub(crate) fn continue_feeding(&mut self, seat: Seat, hunger: u8, log: &mut impl Log) {
        if hunger > 0 {
            self.island.phase = Phase::Feed { seat, hunger };
        } else {
            self.begin_eating(self.island.order.after(seat), log);
        }
    }

    pub(crate) fn starve(&mut self, seat: Seat, worker: Worker, hunger: u8, log: &mut impl Log) {
        self.kill(seat, worker, Cause::Hunger, log);
        self.continue_feeding(seat, hunger - 1, log);
    }

    pub(crate) fn raid(
        &mut self,
        seat: Seat,
        victim: Seat,
        strength: Strength,
        hunger: u8,
        log: &mut impl Log,
    ) {
        self.discard(seat, Cards::raid(strength));
        let board = &self.clans[victim].board;
        let mut inland = board.occupied() & Spaces::INLAND;
        let hit = inland.any(|space| board.at(space).all().has(strength));
        log.note(Event::Raided { seat, victim, strength, hit });
        if hit {
            self.island.phase =
                Phase::Raided { raider: seat, hunger: hunger - 1, victim, strength };
        } else {
            self.continue_feeding(seat, hunger - 1, log);
        }
    }

    pub(crate) fn fall_to_raid(&mut self, victim: Seat, worker: Worker, log: &mut impl Log) {
        self.kill(victim, worker, Cause::Raid(worker.strength), log);
    }
}
