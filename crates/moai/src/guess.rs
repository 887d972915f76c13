use std::ops::Add;

use cairn_core::Random;

use crate::{Crew, Strength};

/// What is known of some hidden workers: their number, and bounds on those of each strength.
///
/// Every bound is kept tight, so that some crew meets it. With only three strengths, sums and
/// differences of tight bounds are then exact, and drawing within them never meets a dead end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Guess {
    pub(crate) count: u8,
    pub(crate) least: Crew,
    pub(crate) most: Crew,
}

impl Guess {
    pub(crate) fn exactly(crew: Crew) -> Self {
        Self { count: crew.count(), least: crew, most: crew }
    }

    pub(crate) fn one(strength: Strength) -> Self {
        Self::exactly([strength].into_iter().collect())
    }

    fn tight(count: u8, least: Crew, most: Crew) -> Self {
        let left_by = |others: Crew, own| count.saturating_sub(others.count() - others[own]);
        Self {
            count,
            least: Crew::from_fn(|strength| least[strength].max(left_by(most, strength))),
            most: Crew::from_fn(|strength| most[strength].min(left_by(least, strength))),
        }
    }

    /// What is known of any one of them.
    pub(crate) fn any_one(self) -> Self {
        Self::tight(1, Crew::EMPTY, self.most)
    }

    /// What is known of those that are left without `part`.
    pub(crate) fn without(self, part: Self) -> Self {
        let count = self.count.saturating_sub(part.count);
        Self::tight(count, self.least - part.most, self.most - part.least)
    }

    /// A sum of guesses as it was before `term` was added.
    pub(crate) fn less_term(self, term: Self) -> Self {
        let count = self.count - term.count;
        Self { count, least: self.least - term.least, most: self.most - term.most }
    }

    /// Both guesses about the same workers, together.
    pub(crate) fn and(self, other: Self) -> Self {
        let least = Crew::from_fn(|strength| self.least[strength].max(other.least[strength]));
        Self { least, ..self }.at_most(other.most)
    }

    pub(crate) fn at_most(self, limit: Crew) -> Self {
        let most = Crew::from_fn(|strength| self.most[strength].min(limit[strength]));
        Self::tight(self.count, self.least, most)
    }

    /// A crew within the bounds, drawn from `urn`, which holds at least `most`.
    pub(crate) fn draw(self, urn: Crew, random: &mut Random) -> Crew {
        let mut crew = self.least;
        for _ in crew.count()..self.count {
            let left = urn - crew;
            let allowed = Crew::from_fn(|s| if crew[s] < self.most[s] { left[s] } else { 0 });
            let Some(strength) = allowed.choose(random) else { break };
            crew[strength] += 1;
        }
        crew
    }
}

impl Add for Guess {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let count = self.count + other.count;
        Self { count, least: self.least + other.least, most: self.most + other.most }
    }
}
