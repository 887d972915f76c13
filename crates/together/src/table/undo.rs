//! Taking back a move that was sent, which every person at the table must grant.

use cairn_core::{Game, MAX_SEATS, Record, Seat};

use super::{Occupant, Table};
use crate::shared::{Choices, Line, Mark, Question, Undo};

/// A request that is about the game as it stands. Any further move ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UndoRequest {
    /// Tells one request from the next.
    pub revision: u32,
    /// Whose move would be taken back, with all that came after it.
    pub asker: Seat,
    /// The people who have not answered.
    pub awaited: Vec<Seat>,
    /// The asker is among these after withdrawing the request.
    pub refusers: Vec<Seat>,
}

impl Question {
    pub(super) fn is_about(&self, line: &Line) -> bool {
        (self.number, self.undos) == (line.number, line.undos)
            && self.to < self.from.length
            && self.from == Mark::after(&line.choices.0)
    }
}

impl<G: Game> Table<G> {
    /// Asks to return to the record's first `count` moves. Returns false if the next of them is
    /// no shared decision, as when it was made before the game came to the table.
    pub fn ask_undo(&mut self, count: usize) -> bool {
        let (Some(line), Some(game)) = (&self.shared.game, &self.game) else { return false };
        let mut shared = game.decisions[..line.choices.0.len()].iter();
        let Some(to) = shared.position(|decision| decision.place == count) else { return false };
        let revision = self.shared.undo.as_ref().map_or(0, |undo| undo.question.revision);
        let question = Question {
            number: line.number,
            undos: line.undos,
            revision: revision.saturating_add(1),
            from: Mark::after(&line.choices.0),
            to,
        };
        let unanswered = [false; MAX_SEATS];
        self.shared.undo = Some(Undo { question, granted: unanswered, refused: unanswered });
        self.answer_undo(true);
        true
    }

    /// Answers for all of this device's seats. The asker withdraws by refusing.
    pub fn answer_undo(&mut self, grants: bool) {
        let seats = self.own_seats();
        let Some(undo) = &mut self.shared.undo else { return };
        if grants {
            self.granted = Some(undo.question);
        }
        let answers = if grants { &mut undo.granted } else { &mut undo.refused };
        for seat in seats {
            answers[seat.index()] = true;
        }
        self.is_unsent = true;
        self.settle();
    }

    /// Whether `record` still holds moves that this device last agreed to take back, as a link
    /// does that was sent before the undo.
    pub fn has_taken_back(&self, record: &Record<G>) -> bool {
        let (Some(undone), Some(line), Some(game)) = (self.granted, &self.shared.game, &self.game)
        else {
            return false;
        };
        let is_gone = undone.number == line.number
            && undone.undos < line.undos
            && !undone.from.is_in(&game.choices);
        if !is_gone {
            return false;
        }
        let mut replay = game.rewound(undone.to);
        while let Some(&mv) = record.moves().get(replay.record.moves().len())
            && replay.play(mv).is_some()
        {}
        undone.from.is_in(&replay.choices)
    }

    pub(crate) fn undo_request(&self) -> Option<UndoRequest> {
        let undo = self.shared.undo.as_ref()?;
        undo.question.is_about(self.shared.game.as_ref()?).then_some(())?;
        let places = self.places();
        let people = places
            .iter()
            .filter(|place| matches!(place.occupant, Occupant::Here | Occupant::Elsewhere(_)));
        let seats = people.map(|place| place.seat);
        Some(UndoRequest {
            revision: undo.question.revision,
            asker: self.game.as_ref()?.decisions[undo.question.to].mover,
            awaited: seats.filter(|seat| !undo.granted[seat.index()]).collect(),
            refusers: Seat::ALL.into_iter().filter(|seat| undo.refused[seat.index()]).collect(),
        })
    }

    pub(super) fn undo_if_granted(&mut self) {
        let Some(request) = self.undo_request() else { return };
        let (Some(undo), Some(line), Some(game)) =
            (&self.shared.undo, &self.shared.game, &self.game)
        else {
            return;
        };
        if request.awaited.is_empty() && request.refusers.is_empty() {
            let earlier = game.rewound(undo.question.to);
            let choices = Choices(earlier.choices.clone());
            let line = Line { undos: line.undos.saturating_add(1), choices, ..line.clone() };
            self.go_over_to(line, earlier);
        }
    }
}
