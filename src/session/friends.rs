//! A game that is shared with other devices.

use cairn_core::{Record, Seat};
use cairn_sitting::Holding;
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
        if self.sitting.read_untracked().notes().exchanged != count {
            self.sitting.write().set_exchanged(count);
        }
    }

    /// Takes the answer to "who is here?".
    pub(crate) fn introduce(self, holding: Holding) {
        self.jump(|sitting| sitting.introduce(holding));
    }

    /// Moves a person's seat to this device, or away from it.
    pub(crate) fn set_here(self, seat: Seat, is_here: bool) {
        self.jump(|sitting| sitting.set_here(seat, is_here));
    }
}
