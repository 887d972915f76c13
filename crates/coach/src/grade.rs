use cairn_core::{Message, message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The coach found nothing better.
    Best,
    /// It loses little, or no more than the search's noise could explain.
    #[default]
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Each error, with the least win chance that it loses.
    const ERRORS: [(Self, f32); 3] =
        [(Self::Blunder, 0.2), (Self::Mistake, 0.1), (Self::Inaccuracy, 0.04)];

    /// For a turn that loses this much win chance.
    pub(crate) fn of_loss(loss: f32) -> Self {
        let error = Self::ERRORS.into_iter().find(|&(_, least)| loss >= least);
        error.map_or(Self::Good, |(grade, _)| grade)
    }

    pub fn is_error(self) -> bool {
        self > Self::Good
    }

    pub fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn name(self) -> Message {
        message!("coach-grade", grade = self.id())
    }
}
