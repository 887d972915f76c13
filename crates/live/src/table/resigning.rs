//! Resignations stand beside the game's choices and not among them, so that one which crosses a
//! friend's move loses neither itself nor that move.

use cairn_core::{Bot, Record, Seat};

use super::{Occupant, Table};
use crate::LiveGame;
use crate::shared::Resigned;

impl<G: LiveGame> Table<G> {
    /// Takes those of `record`, which is this game as a screen or a link has it.
    pub(crate) fn take_resignations(&mut self, record: &Record<G>) {
        for made in record.resignations() {
            if !self.has_resigned(made.seat) && !self.is_conceded() {
                let (number, after) = (self.game_number(), made.after);
                self.shared.resigned.insert(Resigned { number, after, seat: made.seat.index() });
                self.is_unsent = true;
            }
        }
    }

    pub(crate) fn has_resigned(&self, seat: Seat) -> bool {
        let is_its =
            |made: &Resigned| (made.number, made.seat) == (self.game_number(), seat.index());
        self.shared.resigned.iter().any(is_its)
            || self.game.as_ref().is_some_and(|game| game.position().has_resigned(seat))
    }

    /// Whether all seats but one have resigned.
    pub(super) fn is_conceded(&self) -> bool {
        let seats = self.game.iter().flat_map(|game| game.position().players().seats());
        !self.shared.resigned.is_empty()
            && self.game.is_some()
            && seats.filter(|&seat| !self.has_resigned(seat)).count() < 2
    }

    /// The computer that is to move: a seat's own, or the one that plays on after a resignation.
    pub(crate) fn next_bot(&self) -> Option<Bot> {
        let seat = self.next().seat()?;
        match self.places()[seat.index()].occupant {
            Occupant::Computer(bot) => Some(bot),
            _ if self.has_resigned(seat) => self.record()?.bot_of(seat),
            _ => None,
        }
    }

    /// `record`, of the game of this number, with each resignation where it was made. The one that
    /// ends the game comes after all moves.
    pub(super) fn with_resignations(&self, record: Record<G>, number: u32) -> Record<G> {
        let mut all = self.shared.resigned.iter().filter(|made| made.number == number).peekable();
        let Some(first) = all.peek() else { return record };
        let in_opening = record.resignations().last().map_or(0, |made| made.after);
        let mut built = record.truncated(first.after.max(in_opening));
        let play_until = |built: &mut Record<G>, end: usize| {
            for &mv in record.moves().iter().take(end).skip(built.moves().len()) {
                built.play(mv).expect("resigning changes no legal move");
            }
        };
        for (made, &seat) in all.filter_map(|made| Some((made, Seat::ALL.get(made.seat)?))) {
            let is_last =
                built.position().seats_in_contest().filter(|&other| other != seat).count() < 2;
            play_until(&mut built, if is_last { usize::MAX } else { made.after });
            // It is refused if it comes twice, or after the end.
            let _ = built.resign(seat);
        }
        play_until(&mut built, usize::MAX);
        built
    }
}
