use std::ops::Range;

use cairn_core::{Game, Seat};

use crate::{Sitting, turn_starts};

impl<G: Game> Sitting<G> {
    /// The turns that a review judges, as their mover and their places in the record.
    pub fn turns_to_review(&self) -> Vec<(Seat, Range<usize>)> {
        if G::HAS_SECRETS { self.own_choices() } else { self.whole_turns() }
    }

    fn whole_turns(&self) -> Vec<(Seat, Range<usize>)> {
        let starts = turn_starts(&self.steps);
        let limits = starts.iter().skip(1).copied().chain([self.steps.len()]);
        let turn = |(&start, limit): (&usize, usize)| {
            let moves = self.steps[start..limit].iter().take_while(|step| step.mover.is_some());
            Some((self.steps[start].mover?, start..start + moves.count()))
        };
        starts.iter().zip(limits).filter_map(turn).collect()
    }

    /// Move by move, as each may show a secret, and only those of the people here: a review never
    /// judges by what they could not see. With nobody here, it follows the first seat.
    fn own_choices(&self) -> Vec<(Seat, Range<usize>)> {
        let mut seats = self.local_seats();
        seats.extend(seats.is_empty().then_some(Seat::FIRST));
        let mut position = self.record.start();
        let mut choices = Vec::new();
        for (place, &mv) in self.record.moves().iter().enumerate() {
            let mover = position.next().seat().filter(|seat| seats.contains(seat));
            let chooser = mover.filter(|_| position.legal_moves().len() > 1);
            choices.extend(chooser.map(|seat| (seat, place..place + 1)));
            position.play(mv).expect("a record holds only legal moves");
        }
        choices
    }
}
