//! Giving up. It is no move: any seat may do it at any time, and no legal move changes its place.

use serde::{Deserialize, Serialize};

use crate::{Bot, BySeat, Game, Message, Next, Record, Seat, message};

/// Plays on for a person who has resigned.
const STAND_IN: Bot = Bot::Medium;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resignation {
    pub seat: Seat,
    /// How many moves came before it.
    pub after: usize,
}

impl<G: Game> Record<G> {
    /// Whoever's turn it is. When one seat is left it wins; until then the computer plays on.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Message> {
        let players = self.position.players();
        if !players.has(seat) {
            return Err(message!("resign-no-such-seat", count = players.get()));
        } else if self.position.has_resigned(seat) {
            return Err(message!("resign-twice", seat = seat.number()));
        } else if self.position.next() == Next::Over {
            return Err(message!("resign-after-the-end"));
        }
        self.position.resign(seat);
        self.resignations.push(Resignation { seat, after: self.moves.len() });
        for other in players.seats().filter(|&other| other == seat || self.position.is_conceded()) {
            self.queues[other].clear();
        }
        Ok(())
    }

    /// In the order in which they were made.
    pub fn resignations(&self) -> &[Resignation] {
        &self.resignations
    }

    /// Whether every seat that has resigned in `other` has done so here.
    pub fn has_resignations_of(&self, other: &Self) -> bool {
        other.resignations.iter().all(|made| self.position.has_resigned(made.seat))
    }

    /// Adds those that another line of this game has, unless this one is over. So a resignation
    /// that has crossed a friend's move is not lost.
    pub fn take_resignations_of(&mut self, other: &Self) {
        for made in &other.resignations {
            // It is refused only if it is there already, or comes too late.
            let _ = self.resign(made.seat);
        }
    }

    /// The same moves as if `seats` had never resigned, with nothing queued.
    #[must_use]
    pub fn without_resignations(&self, seats: &[Seat]) -> Self {
        let mut others = self.resignations.clone();
        others.retain(|made| !seats.contains(&made.seat));
        self.rebuilt(usize::MAX, &others).expect("fewer resignations end no game sooner")
    }

    /// The computer that moves for `seat`: its own, or the one that stands in after a resignation.
    pub fn bot_of(&self, seat: Seat) -> Option<Bot> {
        let own = self.header.players.get(seat.index())?.kind.bot();
        own.or(self.position.has_resigned(seat).then_some(STAND_IN))
    }

    /// Each seat's place from 1, in seat order, as things stand. Equals share one. Those who have
    /// resigned come last, and the first to resign is the very last.
    pub fn places(&self) -> Vec<usize> {
        let rank = |seat| match self.resignations.iter().position(|made| made.seat == seat) {
            Some(order) => (order, (0, 0)),
            None => (usize::MAX, self.position.rank(seat)),
        };
        let seats = self.position.players().seats();
        let place = |seat| 1 + seats.clone().filter(|&other| rank(other) > rank(seat)).count();
        seats.clone().map(place).collect()
    }

    /// The first `count` moves with these `resignations` among them, unless one cannot stand there.
    pub(crate) fn rebuilt(&self, count: usize, resignations: &[Resignation]) -> Option<Self> {
        let mut record = Self {
            header: self.header.clone(),
            moves: Vec::new(),
            resignations: Vec::new(),
            position: self.start(),
            queues: BySeat::default(),
        };
        let moves = &self.moves[..count.min(self.moves.len())];
        let play_until = |record: &mut Self, end: usize| {
            let moves = moves.get(record.moves.len()..end)?;
            moves.iter().try_for_each(|&mv| record.play(mv).ok().map(drop))
        };
        for &Resignation { seat, after } in resignations {
            play_until(&mut record, after)?;
            record.resign(seat).ok()?;
        }
        play_until(&mut record, moves.len())?;
        Some(record)
    }
}
