//! In an unfinished game with friends elsewhere, their seats stay theirs: whoever could take one
//! over could read its secrets, or play ahead to see the draws.

use cairn_core::{Game, Header, Next, Random, Seat, Seed};

use crate::{Holding, SeatSet, Sitting, UndoLoss, Unrated};

impl Holding {
    /// Whether some seat is not this device's. A friend's stays so when the computer takes it.
    pub fn is_shared(self, header: &Header) -> bool {
        Seat::ALL.into_iter().take(header.players.len()).any(|seat| !self.holds(seat))
    }
}

impl<G: Game> Sitting<G> {
    /// Whose turns the coach goes through unasked at the end: those of a lone person at this device.
    /// Not in a game that may be someone else's, or in a challenge, whose goal is not just to win.
    pub fn seat_to_coach(&self) -> Option<Seat> {
        let is_fitting = !self.notes.unclaimed && self.notes.unrated != Some(Unrated::Challenge);
        match self.notes.holding.seats(self.record.header())[..] {
            [seat] if is_fitting => Some(seat),
            _ => None,
        }
    }

    /// Moves a person's seat to this device or away from it, if that is allowed.
    pub fn set_here(&mut self, seat: Seat, is_here: bool) {
        if !(if is_here { self.may_bring_here(seat) } else { self.may_send_away(seat) }) {
            return;
        }
        let (holding, seats) = (self.notes.holding, self.record.position().players().seats());
        let here = seats.clone().filter(|&it| if it == seat { is_here } else { holding.holds(it) });
        self.set_holding(match seats.into_iter().all(|other| self.may_bring_here(other)) {
            true => Holding::among(here.collect(), self.record.header()),
            false => Holding::Only(here.collect()),
        });
    }

    /// Whether a person at this device may take `seat`.
    pub fn may_bring_here(&self, seat: Seat) -> bool {
        let holding = self.notes.holding;
        let has_no_seat = [Holding::Unchosen, Holding::Only(SeatSet::default())].contains(&holding);
        has_no_seat
            || holding.holds(seat)
            || self.within_reach.contains(seat)
            || self.latest().position().next() == Next::Over
    }

    /// Whether a friend elsewhere may take `seat`. A device that gave up its last seat in a shared
    /// game would be free to choose any other.
    pub fn may_send_away(&self, seat: Seat) -> bool {
        let seats = self.record.position().players().seats();
        let mut others = seats.filter(|&other| other != seat);
        others.clone().any(|other| self.notes.holding.holds(other))
            || others.all(|other| self.may_bring_here(other))
    }

    /// Whether the computer may take `seat`. It would play out a friend's secrets for all to see.
    pub fn may_give_to_computer(&self, seat: Seat) -> bool {
        !G::HAS_SECRETS || self.record.bot_of(seat).is_some() || self.may_bring_here(seat)
    }

    /// Whether this undo would let a turn be played again with what it has uncovered, unknown to
    /// friends by link. A live table asks them.
    pub fn is_unfair(&self, loss: &UndoLoss) -> bool {
        loss.knowledge && !self.is_live && self.has_friends()
    }

    /// Whether someone elsewhere is still playing, in a seat that this device may not take.
    pub(crate) fn has_friends(&self) -> bool {
        let mut seats = self.record.position().players().seats();
        seats.any(|seat| self.record.bot_of(seat).is_none() && !self.may_bring_here(seat))
    }

    /// With the computer in every friend's seat, one could play ahead, undo, and give the seats back.
    pub(crate) fn shuffle_what_is_to_come(&mut self) {
        let Seed(old) = self.record.header().seed.unwrap_or(Seed(0));
        let seed = Seed(Random::new(old).next_u64());
        self.incoming.iter_mut().chain([&mut self.record]).for_each(|it| it.set_seed(seed));
    }
}
