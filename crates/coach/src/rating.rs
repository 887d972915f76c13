//! Puts a weighed turn into words.

use cairn_core::{Message, message};

use crate::comparison::{Against, both};
use crate::rounding::{tenths, thousandths};
use crate::weighing::{Weighing, Weight};
use crate::{Grade, Rated, Sequel, Studied, written};

/// Turns this near in win chance, and within a point, are as good as each other.
const AS_GOOD: f32 = 0.015;

pub(crate) struct Rater<'a, G: Studied> {
    pub(crate) view: &'a G::View,
    pub(crate) weighing: &'a Weighing<'a, G>,
}

impl<G: Studied> Rater<'_, G> {
    /// By what it does itself.
    pub(crate) fn alone(&self, weight: &Weight<G::Move>) -> Rated {
        let ending = self.weighing.world.ending(&weight.moves);
        self.rated(weight, ending.unwrap_or_else(|| self.weighing.world.reason(&weight.moves)))
    }

    /// Beside an `other` turn that the reader has seen.
    pub(crate) fn beside(
        &self,
        weight: &Weight<G::Move>,
        other: &Weight<G::Move>,
        against: Against,
    ) -> Rated {
        if weight.moves == other.moves {
            return self.alone(weight);
        }
        let comparison = G::compare(self.view, &weight.moves, &other.moves);
        let is_better = !self.weighing.is_better(other, weight);
        let contrast = comparison.contrast(against, is_better);
        let (worse, better) = if is_better { (other, weight) } else { (weight, other) };
        let is_the_point =
            comparison.decisive.is_none() && Grade::of_loss(self.gain(better, worse)).is_error();
        let foresight =
            is_the_point.then(|| self.weighing.world.foresee(&worse.moves, &better.moves));
        if let Some(seen) = foresight.flatten() {
            let key = if is_better { "coach-else-takes" } else { "coach-then-takes" };
            let sequel = Some(Sequel { rival: seen.rival, line: written(&seen.line) });
            return Rated {
                contrast,
                sequel,
                ..self.rated(weight, message!(key, prize = seen.prize))
            };
        }
        let is_as_good =
            self.gain(weight, other).abs() < AS_GOOD && (weight.lead - other.lead).abs() < 1.0;
        let sentence = match comparison.decisive {
            Some(decisive) => decisive,
            None if is_as_good => message!("coach-as-good", other = against.id()),
            None => self.outlook(weight, other, against),
        };
        Rated {
            contrast,
            ..self.rated(
                weight,
                comparison.opening.into_iter().fold(sentence, |last, first| both(first, last)),
            )
        }
    }

    /// Against a `solution` that must not be given away.
    pub(crate) fn without_a_word_of(
        &self,
        weight: &Weight<G::Move>,
        solution: &Weight<G::Move>,
    ) -> Rated {
        let ending = self.weighing.world.ending(&weight.moves);
        self.rated(weight, ending.unwrap_or_else(|| self.outlook(weight, solution, Against::Best)))
    }

    /// In points, unless they are level or tell another story than the chance to win.
    fn outlook(
        &self,
        weight: &Weight<G::Move>,
        other: &Weight<G::Move>,
        against: Against,
    ) -> Message {
        let points = (weight.lead - other.lead).round() as i32;
        match (self.weighing.is_better(weight, other), points) {
            (true, 1..) => message!("coach-gains", points = points, other = against.id()),
            (false, ..0) => message!("coach-costs", points = -points),
            (true, _) => message!("coach-wins-more"),
            (false, _) => message!("coach-wins-less"),
        }
    }

    fn gain(&self, weight: &Weight<G::Move>, other: &Weight<G::Move>) -> f32 {
        weight.chances[self.weighing.mover] - other.chances[self.weighing.mover]
    }

    fn rated(&self, weight: &Weight<G::Move>, reason: Message) -> Rated {
        Rated {
            moves: written(&weight.moves),
            win_chance: thousandths(weight.chances[self.weighing.mover]),
            lead: tenths(weight.lead),
            grade: self.weighing.grade(weight),
            reason,
            contrast: None,
            sequel: None,
        }
    }
}
