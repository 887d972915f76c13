//! Taking back a move that was sent, which every person at the table must grant.

use std::ops::Range;

use cairn_core::{MAX_SEATS, Record, Seat, common_length};

use super::{Notice, Occupant, Table};
use crate::LiveGame;
use crate::shared::{Choices, Line, Mark, Question, Undo};

/// A request that is about the game as it stands. Any further move ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoRequest {
    /// Tells one request from the next.
    pub revision: u32,
    /// Whose turn would be taken back, with all that came after it.
    pub asker: Seat,
    /// The places of that turn among the record's moves.
    pub turn: Range<usize>,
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

impl<G: LiveGame> Table<G> {
    /// The places among the record's moves of the turn that has the move at `place`. `None` if
    /// that is no shared decision, as when it was made before the game came to the table.
    pub fn turn_around(&self, place: usize) -> Option<Range<usize>> {
        let game = self.game.as_ref()?;
        let shared = &game.decisions[..self.shared_length()];
        let start = game.turn_start(shared.iter().position(|decision| decision.place == place)?);
        let last = (start..shared.len()).take_while(|&at| game.turn_start(at) == start).last()?;
        Some(shared[start].place..shared[last].place + 1)
    }

    /// Asks to take back the whole turn that has the record's move at `place`.
    pub(crate) fn ask_undo(&mut self, place: usize) {
        let (Some(line), Some(game)) = (&self.shared.game, &self.game) else { return };
        let mut shared = game.decisions[..line.choices.0.len()].iter();
        let Some(choice) = shared.position(|decision| decision.place == place) else { return };
        let to = game.turn_start(choice);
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
    }

    /// Answers for all of this device's seats. The asker withdraws by refusing.
    pub(crate) fn answer_undo(&mut self, grants: bool) {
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

    /// Whether `record` goes on from the game as it did before an undo, as a link does that was sent
    /// back then. One that parts from those moves was played since.
    pub(crate) fn has_taken_back(&self, record: &Record<G>) -> bool {
        let Some(game) = self.game.as_ref().filter(|_| !self.memo.undone.is_empty()) else {
            return false;
        };
        let mut replay = game.rewound(0);
        while let Some(&mv) = record.moves().get(replay.record.moves().len())
            && replay.play(mv).is_some()
        {}
        self.memo.undone.iter().any(|Choices(undone)| {
            let common = common_length(undone, &replay.choices);
            common > common_length(undone, &game.choices)
                && common == undone.len().min(replay.choices.len())
        })
    }

    pub(crate) fn undo_request(&self) -> Option<UndoRequest> {
        let undo = self.shared.undo.as_ref()?;
        (undo.question.is_about(self.shared.game.as_ref()?) && !self.is_conceded()).then_some(())?;
        let places = self.places();
        let people = places
            .iter()
            .filter(|place| matches!(place.occupant, Occupant::Here | Occupant::Elsewhere));
        let seats = people.filter(|place| !place.has_resigned).map(|place| place.seat);
        let first = &self.game.as_ref()?.decisions[undo.question.to];
        Some(UndoRequest {
            revision: undo.question.revision,
            asker: first.mover,
            turn: self.turn_around(first.place)?,
            awaited: seats.filter(|seat| !undo.granted[seat.index()]).collect(),
            refusers: Seat::ALL.into_iter().filter(|seat| undo.refused[seat.index()]).collect(),
        })
    }

    /// Whose turn the last request took back, if it was granted.
    pub(super) fn last_undone_seat(&self) -> Option<Seat> {
        let (question, line) = (self.shared.undo.as_ref()?.question, self.shared.game.as_ref()?);
        (question.number == line.number && question.undos < line.undos).then_some(())?;
        let game = self.game.as_ref()?;
        game.decisions
            .get(question.to)
            .map(|decision| decision.mover)
            .or(game.position().next().seat())
    }

    /// A request that was seen open here, and that a move has overtaken.
    pub(super) fn notice_lapsed_undo(&mut self) {
        let (Some(undo), Some(line)) = (&self.shared.undo, &self.shared.game) else { return };
        let (question, is_refused) = (undo.question, undo.refused.contains(&true));
        let is_open = question.is_about(line) && !is_refused && !self.is_conceded();
        let has_lapsed = self.memo.open_question == Some(question)
            && !is_open
            && !is_refused
            && (question.number, question.undos) == (line.number, line.undos);
        self.memo.open_question = (is_open && !self.own_seats().is_empty()).then_some(question);
        if has_lapsed {
            self.tell(Notice::UndoLapsed);
        } else if is_open {
            self.dismiss(&Notice::UndoLapsed);
        }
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
