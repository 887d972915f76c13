use cairn_core::{Game, Record};

use crate::{Sitting, Step};

/// What an undo would take back besides the viewer's own decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoCost {
    Free,
    /// Another person's decision, or one made behind a curtain that has fallen since.
    OthersDecision,
    /// A draw, a roll, a revealed secret or a rival's queued move, which the players now know.
    Knowledge,
}

/// What an undo took away.
pub(crate) struct Undone<G: Game> {
    record: Record<G>,
    steps: Vec<Step<G>>,
}

impl<G: Game> Sitting<G> {
    pub fn can_undo(&self) -> bool {
        let locals = self.local_seats();
        self.steps.iter().any(|step| step.mover.is_some_and(|seat| locals.contains(&seat)))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// `None` if there is no decision to return to.
    pub fn undo_cost(&self) -> Option<UndoCost> {
        let steps = &self.steps[self.last_decision()?..];
        let tells = |step: &Step<G>| {
            let is_rivals_queue = step.was_queued && step.mover != steps[0].mover;
            step.mover.is_none() || is_rivals_queue || step.events.iter().any(self.aids.reveals)
        };
        Some(if steps.iter().any(tells) {
            UndoCost::Knowledge
        } else if steps[0].mover != self.viewer() {
            UndoCost::OthersDecision
        } else {
            UndoCost::Free
        })
    }

    /// Returns to the last decision made at this device, taking back whatever followed it.
    pub fn undo(&mut self) {
        let Some(decision) = self.last_decision() else { return };
        self.notes.assisted |= self.undo_cost() == Some(UndoCost::Knowledge);
        let mut earlier = self.record.truncated(decision);
        let steps = self.steps.split_off(decision);
        // Others' queued moves go back into their queues; the decider's own would play at once.
        for seat in earlier.position().players().seats() {
            if Some(seat) != steps[0].mover && earlier.position().keeps_queue(seat) {
                let moves = self.record.moves()[decision..].iter().zip(&steps);
                let played = moves.filter(|(_, step)| step.was_queued && step.mover == Some(seat));
                let queue = played.map(|(mv, _)| mv).chain(self.record.queue(seat));
                earlier.set_queue(seat, queue.copied().collect());
            }
        }
        let record = std::mem::replace(&mut self.record, earlier);
        self.undone.push(Undone { record, steps });
        self.forget_plan();
    }

    pub fn redo(&mut self) {
        if let Some(Undone { record, steps }) = self.undone.pop() {
            self.record = record;
            self.steps.extend(steps);
            self.forget_plan();
        }
    }

    /// Found from the positions, not remembered, so that it is the same after a reload.
    fn last_decision(&self) -> Option<usize> {
        let locals = self.local_seats();
        let viewer = self.viewer();
        let mut position = self.record.start();
        let mut candidates = Vec::new();
        for (place, (&mv, step)) in self.record.moves().iter().zip(&self.steps).enumerate() {
            let is_rivals_queue = step.was_queued && step.mover != viewer;
            if let Some(seat) = step.mover.filter(|seat| locals.contains(seat) && !is_rivals_queue)
            {
                candidates.push((place, seat, position.clone()));
            }
            position.play(mv).ok()?;
        }
        let mut latest_first = candidates.into_iter().rev();
        let decision =
            latest_first.find(|(_, seat, position)| self.automatic_move(position, *seat).is_none());
        decision.map(|(place, ..)| place)
    }
}
