//! Giving up a seat. It is final, since the end of a game shows every secret.

use cairn_core::{Game, Next, Seat};

use crate::{Holding, Sitting};

impl<G: Game> Sitting<G> {
    /// The people at this device who are still in the game.
    pub fn seats_that_may_resign(&self) -> Vec<Seat> {
        let position = self.latest().position();
        let goes_on = position.next() != Next::Over && !self.is_studied();
        let mut seats = self.local_seats();
        seats.retain(|&seat| goes_on && !position.has_resigned(seat));
        seats
    }

    /// Whoever's turn it is. Moves that are still to be played out are skipped over.
    pub fn resign(&mut self, seat: Seat) {
        let mut record = self.latest().clone();
        if !self.seats_that_may_resign().contains(&seat) || record.resign(seat).is_err() {
            return;
        }
        // What friends lack is counted in moves, so the last one has to go to them again.
        let exchanged = self.notes.exchanged.min(record.moves().len().saturating_sub(1));
        self.follow(record);
        self.notes.exchanged = exchanged;
    }

    /// Whether every person has resigned, and computers are left to play the game out.
    pub fn is_given_up(&self) -> bool {
        let position = self.record.position();
        let people = Holding::Everyone.seats(self.record.header());
        !people.is_empty()
            && people.into_iter().all(|seat| position.has_resigned(seat))
            && position.next() != Next::Over
    }

    /// How many of the first moves no undo can take back, as they were given, or a resignation has
    /// followed them.
    pub(crate) fn settled_moves(&self) -> usize {
        let resigned = self.record.resignations().last().map_or(0, |made| made.after);
        resigned.max(self.notes.prepared).min(self.steps.len())
    }
}
