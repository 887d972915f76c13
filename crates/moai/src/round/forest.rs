//! Step 4, first part: who takes the wood.

use cairn_core::Seat;

use crate::event::Log;
use crate::{Claim, Event, Phase, Position, Space, Step};

impl Position {
    pub(super) fn begin_forest(&mut self, log: &mut impl Log) {
        log.note(Event::StepBegan(Step::Forest));
        self.continue_forest(log);
    }

    /// A space that is settled has no wood or no workers, so this may start from the first.
    fn continue_forest(&mut self, log: &mut impl Log) {
        for space in self.island.wood {
            let several = self.clans_on(space).count() > 1;
            if several {
                self.seats().for_each(|seat| self.turn_up(seat, space, log));
            }
            let Some(seat) = self.strongest_on(space).next() else { continue };
            let total = self.clans[seat].board.at(space).total();
            if !several {
                self.take_wood(seat, space, Claim::Alone, log);
            } else if self.strongest_on(space).count() == 1 {
                self.take_wood(seat, space, Claim::Strongest { total }, log);
            } else {
                log.note(Event::ForestTied { space, total });
                self.island.phase = Phase::Award { space };
                return;
            }
        }
        self.begin_volcano(log);
    }

    fn clans_on(&self, space: Space) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| self.clans[seat].board.occupied().has(space))
    }

    /// The clans with the highest total on `space`.
    pub(crate) fn strongest_on(&self, space: Space) -> impl Iterator<Item = Seat> {
        let total = move |seat| self.clans[seat].board.at(space).total();
        let highest = self.clans_on(space).map(total).max();
        self.clans_on(space).filter(move |&seat| Some(total(seat)) == highest)
    }

    fn take_wood(&mut self, seat: Seat, space: Space, claim: Claim, log: &mut impl Log) {
        self.island.wood = self.island.wood - space;
        self.clans[seat].holdings.wood += 1;
        log.note(Event::WoodTaken { seat, space, claim });
    }

    pub(crate) fn award(&mut self, seat: Seat, space: Space, log: &mut impl Log) {
        self.take_wood(seat, space, Claim::Awarded { birdman: self.island.birdman }, log);
        self.continue_forest(log);
    }
}
