use cairn_core::{Game, Record, Seat};

use crate::{Sitting, Step, Unrated, Upcoming};

/// All that an undo would take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoLoss {
    /// How many moves would be left.
    pub kept: usize,
    pub knowledge: bool,
    pub others_decision: bool,
    /// The people elsewhere who have moved since.
    pub friends: Vec<Seat>,
    /// Friends have some of these moves already.
    pub sent: bool,
    /// The seats whose waiting moves would be dropped.
    pub queues: Vec<Seat>,
}

impl UndoLoss {
    /// Whether it can be done without asking.
    pub fn is_free(&self) -> bool {
        let touches_others = self.others_decision || self.sent || !self.friends.is_empty();
        !self.knowledge && !touches_others && self.queues.is_empty()
    }
}

/// What an undo took away.
pub(crate) struct Undone<G: Game> {
    record: Record<G>,
    steps: Vec<Step<G>>,
    queued: Vec<usize>,
    joined: Vec<usize>,
    exchanged: usize,
}

impl<G: Game> Sitting<G> {
    pub fn can_undo(&self) -> bool {
        let locals = self.local_seats();
        let is_local = |step: &Step<G>| step.mover.is_some_and(|seat| locals.contains(&seat));
        !self.is_catching_up() && self.steps[self.settled_moves()..].iter().any(is_local)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// `None` if there is no decision to return to.
    pub fn undo_loss(&self) -> Option<UndoLoss> {
        let kept = self.last_decision()?;
        let (steps, earlier) = (&self.steps[kept..], self.record_before(kept));
        let decider = steps[0].mover;
        let tells = |(step, place): (&Step<G>, usize)| {
            let is_rivals_queue = self.was_queued(place) && step.mover != decider;
            step.mover.is_none() || is_rivals_queue || step.events.iter().any(self.aids.reveals)
        };
        let seats = self.record.position().players().seats();
        let is_friend = |&seat: &Seat| {
            self.record.bot_of(seat).is_none()
                && !self.notes.holding.holds(seat)
                && steps.iter().any(|step| step.mover == Some(seat))
        };
        let loses_queue = |&seat: &Seat| !earlier.queue(seat).ends_with(self.record.queue(seat));
        Some(UndoLoss {
            kept,
            knowledge: steps.iter().zip(kept..).any(tells),
            others_decision: decider != self.viewer(),
            friends: seats.clone().filter(is_friend).collect(),
            sent: kept < self.notes.exchanged,
            queues: seats.filter(loses_queue).collect(),
        })
    }

    /// Returns to the last decision made at this device, taking back whatever followed it.
    pub fn undo(&mut self) {
        let loss = self.undo_loss().filter(|loss| !self.is_unfair(loss));
        let Some(UndoLoss { kept, knowledge, .. }) = loss else { return };
        if self.upcoming() == Upcoming::Over {
            self.mark(Unrated::Ended);
        }
        if knowledge {
            self.mark(Unrated::Undo);
        }
        let earlier = self.record_before(kept);
        self.undone.push(Undone {
            record: std::mem::replace(&mut self.record, earlier),
            steps: self.steps.split_off(kept),
            queued: self.notes.queued.clone(),
            joined: self.notes.joined.clone(),
            exchanged: self.notes.exchanged,
        });
        self.forget_moves_from(kept);
    }

    pub fn redo(&mut self) {
        if let Some(Undone { record, steps, queued, joined, exchanged }) = self.undone.pop() {
            self.record = record;
            self.steps.extend(steps);
            (self.notes.queued, self.notes.joined) = (queued, joined);
            self.notes.exchanged = exchanged;
            self.forget_plan();
        }
    }

    /// Others' queued moves go back into their queues; the decider's own would play at once.
    fn record_before(&self, decision: usize) -> Record<G> {
        let mut earlier = self.record.truncated(decision);
        for seat in earlier.position().players().seats() {
            if Some(seat) != self.steps[decision].mover && earlier.position().keeps_queue(seat) {
                let played = (decision..self.steps.len())
                    .filter(|&place| {
                        self.was_queued(place) && self.steps[place].mover == Some(seat)
                    })
                    .map(|place| &self.record.moves()[place]);
                earlier.set_queue(seat, played.chain(self.record.queue(seat)).copied().collect());
            }
        }
        earlier
    }

    fn was_queued(&self, place: usize) -> bool {
        self.notes.queued.binary_search(&place).is_ok()
    }

    /// Found from the positions and the saved notes, so that it is the same after a reload.
    fn last_decision(&self) -> Option<usize> {
        if self.is_catching_up() {
            return None;
        }
        let (locals, viewer) = (self.local_seats(), self.viewer());
        let is_joined = |place: usize| self.notes.joined.binary_search(&place).is_ok();
        let is_decision = |&place: &usize| {
            let Some(seat) = self.steps[place].mover else { return false };
            let is_rivals_queue = self.was_queued(place) && Some(seat) != viewer;
            let is_own_choice =
                || self.automatic_move(self.record.truncated(place).position(), seat).is_none();
            locals.contains(&seat) && !is_rivals_queue && !is_joined(place) && is_own_choice()
        };
        (self.settled_moves()..self.steps.len()).rev().find(is_decision)
    }
}
