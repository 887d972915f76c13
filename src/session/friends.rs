//! A game that is shared with other devices.

use cairn_core::{Record, Seat};
use cairn_session::{Duties, Holding, Sitting};
use leptos::prelude::*;

use super::{Session, TableGame};

impl<G: TableGame> Session<G> {
    /// Plays out a continuation at the table's pace, and jumps to anything else.
    pub(crate) fn receive(self, record: Record<G>) {
        if self.sitting.read_untracked().is_continued_by(&record) {
            self.change(|sitting| sitting.receive(record));
        } else {
            self.follow(record);
        }
    }

    /// The game with all that has arrived, which is what to save and to send.
    pub(crate) fn with_latest<T>(self, read: impl FnOnce(&Record<G>) -> T) -> T {
        read(self.sitting.read().latest())
    }

    pub(crate) fn is_playing_out(self) -> bool {
        self.sitting.read().is_catching_up()
    }

    /// Notes that friends have the first `count` moves, so that undoing one of them asks first.
    pub(crate) fn set_exchanged(self, count: usize) {
        if self.sitting.read_untracked().local_notes().exchanged != count {
            self.sitting.write().set_exchanged(count);
        }
    }

    /// Takes the answer to "who is here?".
    pub(crate) fn introduce(self, holding: Holding) {
        self.jump(|sitting| sitting.introduce(holding));
    }

    /// Moves a person's seat to this device, or away from it.
    pub(crate) fn set_here(self, seat: Seat, is_here: bool) {
        self.jump(|sitting: &mut Sitting<G>| {
            let holding = sitting.local_notes().holding;
            let seats = sitting.record().position().players().seats();
            let here =
                seats.filter(|&other| if other == seat { is_here } else { holding.holds(other) });
            sitting.set_holding(Holding::among(here.collect(), sitting.record().header()));
        });
    }

    /// Makes this a live table, whose device does these duties.
    pub(crate) fn set_duties(self, duties: Duties) {
        self.is_live.maybe_update(|is_live| !std::mem::replace(is_live, true));
        self.change(|sitting| sitting.set_duties(duties));
    }

    /// Whether the viewer may make a move, such as a sealed bid, before their turn has come.
    pub(crate) fn may_move_early(self) -> bool {
        self.is_live.get() && self.viewer.get().is_some() && self.looking_at.get().is_none()
    }

    pub(crate) fn early_move(self) -> Option<G::Move> {
        self.facts.early_move.get()
    }

    pub(crate) fn set_early_move(self, mv: Option<G::Move>) {
        if let Some(seat) = self.viewer.get_untracked() {
            self.change(|sitting| sitting.set_early_move(seat, mv));
        }
    }
}
