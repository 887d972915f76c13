//! Playing with people at other devices.

use cairn_core::{Game, Record, Seat};

use crate::Sitting;

impl<G: Game> Sitting<G> {
    /// The game with all that has arrived. The table may still be catching up with it.
    pub fn latest(&self) -> &Record<G> {
        self.incoming.as_ref().unwrap_or(&self.record)
    }

    pub fn is_catching_up(&self) -> bool {
        self.incoming.is_some()
    }

    /// Whether `record` has all the moves that are shown, so that the rest can be played out.
    pub fn is_continued_by(&self, record: &Record<G>) -> bool {
        record.start() == self.record.start()
            && record.moves().starts_with(self.record.moves())
            && record.has_resignations_of(&self.record)
    }

    /// Takes the game as another device has it. A continuation is played out move by move, and
    /// anything else is jumped to.
    pub fn receive(&mut self, record: Record<G>) {
        if !self.is_continued_by(&record) {
            return self.follow(record);
        }
        if record.header().players != self.record.header().players {
            self.reseat(|sitting| {
                for (seat, player) in Seat::ALL.into_iter().zip(&record.header().players) {
                    sitting.record.set_player(seat, player.clone());
                }
            });
        }
        self.undone.clear();
        if record.moves().len() > self.record.moves().len() {
            self.notes.seen.get_or_insert(self.record.moves().len());
            self.plan.clear();
        }
        self.incoming = Some(record);
        self.settle();
    }

    /// The next move to play out. After the last, the table's record is the one that arrived.
    pub(crate) fn catch_up(&mut self) -> Option<G::Move> {
        let next = self.incoming.as_ref()?.moves().get(self.record.moves().len()).copied();
        if next.is_none() {
            let viewer = self.viewer();
            self.record = self.incoming.take()?;
            // If the viewer has resigned on another device, nobody else's hand takes their place.
            self.notes.curtained |= G::HAS_SECRETS
                && viewer.is_some_and(|seat| self.record.position().has_resigned(seat));
            self.notes.seen = None;
        }
        next
    }

    /// Notes that friends have the first `count` moves.
    pub fn set_exchanged(&mut self, count: usize) {
        self.notes.exchanged = count;
    }

    /// From now on a live table makes the moves of the computers and of the people elsewhere, and
    /// they are [received](Self::receive) here.
    pub fn go_live(&mut self) {
        self.is_live = true;
        self.settle();
    }

    /// The move that waits for the turn of `seat`, such as a bid made while others still think.
    pub fn early_move(&self, seat: Seat) -> Option<G::Move> {
        self.early[seat]
    }

    /// It is played if it is legal when that seat is next, and is dropped with the seat's next move.
    pub fn set_early_move(&mut self, seat: Seat, mv: Option<G::Move>) {
        if std::mem::replace(&mut self.early[seat], mv) != mv {
            self.settle();
        }
    }
}
