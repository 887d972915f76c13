use cairn_core::Message;

use crate::Measure;

/// A bound on a measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub measure: Measure,
    pub bound: i16,
    /// Whether the measure must stay within the bound. Otherwise it must reach it.
    pub is_limit: bool,
}

impl Measure {
    pub const fn at_least(self, bound: i16) -> Need {
        Need { measure: self, bound, is_limit: false }
    }

    pub const fn at_most(self, bound: i16) -> Need {
        Need { measure: self, bound, is_limit: true }
    }
}

pub(crate) const WIN: Need = Measure::Win.at_least(1);

impl Need {
    /// By how much `value` misses it: 0 if it is met.
    pub fn shortfall(self, value: i16) -> i16 {
        if self.is_limit { value - self.bound } else { self.bound - value }.max(0)
    }

    pub(crate) fn condition(self) -> Message {
        let ending = if self.is_limit { "-limit" } else { "" };
        Message::new(["need-", self.measure.name(), ending].concat()).with("count", self.bound)
    }
}
