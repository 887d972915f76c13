//! The host can turn hints off. Otherwise everybody sees that one was taken.

use cairn_core::Seat;

use super::{Notice, Occupant, Table};
use crate::LiveGame;
use crate::shared::{HintCount, HintRule, Shared};

impl<G: LiveGame> Table<G> {
    /// Whoever opened the table, and the first person at it: the same, unless they changed devices.
    pub(crate) fn is_host(&self) -> bool {
        let mut occupants = self.places().into_iter().map(|place| place.occupant);
        let first =
            occupants.find(|occupant| matches!(occupant, Occupant::Here | Occupant::Elsewhere));
        self.memo.opened_here || first == Some(Occupant::Here)
    }

    pub(crate) fn allow_hints(&mut self, are_allowed: bool) {
        if self.is_host() {
            let revision = self.shared.hints.revision.saturating_add(1);
            (self.shared.hints, self.is_unsent) = (HintRule { revision, off: !are_allowed }, true);
        }
    }

    pub(crate) fn note_hint(&mut self, seat: Seat) {
        let (number, count) = (self.game_number(), self.hints_taken(seat).saturating_add(1));
        self.shared.hinted[seat.index()] = Some(HintCount { number, count });
        self.is_unsent = true;
    }

    /// In the present game.
    pub(crate) fn hints_taken(&self, seat: Seat) -> u32 {
        let hinted = self.shared.hinted[seat.index()];
        hinted.filter(|hinted| hinted.number == self.game_number()).map_or(0, |hinted| hinted.count)
    }

    /// After a merge.
    pub(super) fn notice_hints(&mut self, before: &Shared) {
        if before.game.as_ref().is_some_and(|line| line.number < self.game_number()) {
            self.notices.retain(|notice| !notice.ends_with_own_move());
        }
        for place in self.places() {
            let seat = place.seat.index();
            let is_new = self.shared.hinted[seat] > before.hinted[seat];
            if is_new && place.occupant != Occupant::Here && self.hints_taken(place.seat) > 0 {
                self.tell(Notice::Hint(place.chair));
            }
        }
    }
}
