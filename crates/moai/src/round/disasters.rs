//! Step 2: taking epoch cards, and the disasters on them.

use cairn_core::Seat;

use crate::epoch::Pile;
use crate::event::Log;
use crate::{Cause, EpochId, EpochKind, Event, Phase, Position, Space, Step, Target, Worker};

impl Position {
    pub(super) fn begin_choosing(&mut self, log: &mut impl Log) {
        if !self.island.offer.is_empty() {
            log.note(Event::StepBegan(Step::EpochCards));
        }
        self.offer_cards(self.first_player(), log);
    }

    fn offer_cards(&mut self, seat: Option<Seat>, log: &mut impl Log) {
        if let Some(seat) = seat.filter(|_| !self.island.offer.is_empty()) {
            self.island.phase = Phase::Choose { seat };
        } else {
            self.island.offer = Pile::default();
            self.begin_placing(log);
        }
    }

    /// Whether the house rule `mercy` shields `seat` for the rest of the round.
    #[inline]
    pub fn is_spared(&self, seat: Seat) -> bool {
        self.island.rules.mercy && self.clans[seat].holdings.struck
    }

    /// Visits all that `taker` can strike with a card of `kind`.
    #[inline]
    pub(crate) fn visit_targets(
        &self,
        taker: Seat,
        kind: EpochKind,
        mut visit: impl FnMut(Target),
    ) {
        let erodes = kind == EpochKind::Erosion && self.island.can_erode();
        if erodes && self.empty_fields() > 0 {
            visit(Target::EmptyField);
        }
        for seat in self.rivals(taker).filter(|&seat| !self.is_spared(seat)) {
            let (holdings, board) = (&self.clans[seat].holdings, &self.clans[seat].board);
            match kind {
                EpochKind::Fire => {
                    if holdings.wood > 0 {
                        visit(Target::Wood(seat));
                    }
                    if holdings.boats > 0 {
                        visit(Target::Boat(seat));
                    }
                }
                EpochKind::Sickness => {
                    board.occupied().for_each(|space| visit(Target::Workers(seat, space)));
                }
                EpochKind::Erosion if erodes => {
                    let farmers = board.at(Space::FIELD).up;
                    farmers.kinds().for_each(|strength| visit(Target::Farmer(seat, strength)));
                }
                EpochKind::Topple => {
                    let heights = holdings.standing.distinct_heights();
                    heights.for_each(|height| visit(Target::Statue(seat, height)));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn choose(
        &mut self,
        seat: Seat,
        id: EpochId,
        target: Option<Target>,
        log: &mut impl Log,
    ) {
        let Some((place, card)) = self.island.find(self.island.offer, id) else { return };
        self.island.offer.remove(place);
        self.clans[seat].holdings.card = Some(card);
        log.note(Event::Chose { seat, card });
        if let Some(target) = target {
            log.note(Event::Struck { seat, target });
            self.strike(target, log);
        }
        match target {
            Some(Target::Workers(victim, space)) => {
                self.island.phase = Phase::Sickness { taker: seat, victim, space };
            }
            _ => self.offer_cards(self.island.order.after(seat), log),
        }
    }

    fn strike(&mut self, target: Target, log: &mut impl Log) {
        if let Some(victim) = target.victim() {
            self.clans[victim].holdings.struck = true;
        }
        match target {
            Target::Wood(victim) => self.clans[victim].holdings.wood -= 1,
            Target::Boat(victim) => self.burn_boat(victim, log),
            // The victim chooses who dies.
            Target::Workers(..) => {}
            Target::EmptyField => self.island.fields -= 1,
            Target::Farmer(victim, strength) => {
                self.island.fields -= 1;
                self.send_home(victim, Worker::farmer(strength), log);
            }
            Target::Statue(victim, height) => {
                self.clans[victim].holdings.standing.remove(height);
                self.clans[victim].holdings.fallen.add(height);
            }
        }
    }

    fn burn_boat(&mut self, victim: Seat, log: &mut impl Log) {
        let clan = &mut self.clans[victim];
        let mut weakest = None;
        if !clan.has_free_boat() {
            clan.board.visit(Space::BOAT.into(), |fisher| weakest = weakest.or(Some(fisher)));
        }
        clan.holdings.boats -= 1;
        if let Some(fisher) = weakest {
            self.send_home(victim, fisher, log);
        }
    }

    pub(crate) fn succumb(&mut self, taker: Seat, victim: Seat, sick: Worker, log: &mut impl Log) {
        self.kill(victim, sick, Cause::Sickness, log);
        self.offer_cards(self.island.order.after(taker), log);
    }
}
