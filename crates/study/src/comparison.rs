//! Puts what differs between two turns into a sentence or two.

use cairn_core::{Message, message};

/// A second difference on the same side that matters less than this many points is left out.
const WORTH_SAYING: f32 = 0.5;

/// What a turn is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Against {
    Best,
    Next,
    Played,
    Answer,
    Obvious,
    Other,
    /// A solution that must not be given away.
    Unseen,
}

#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// What the first turn does, if the other does not.
    pub(crate) opening: Option<Message>,
    /// When the differences hold, if not at once.
    pub(crate) horizon: Option<Message>,
    /// Each with about how many points it favours the first turn by.
    pub(crate) differences: Vec<(f32, Message)>,
    /// How both end the game, if they do.
    pub(crate) ending: Option<Message>,
    /// The same of the first alone.
    pub(crate) own_ending: Option<Message>,
}

impl Comparison {
    pub(crate) fn add(&mut self, weight: f32, difference: Message) {
        if weight != 0.0 {
            self.differences.push((weight, difference));
        }
    }

    /// For a turn that the search expects to end `gain` points better than the other.
    pub(crate) fn words(self, against: Against, gain: f32) -> Message {
        let side = if gain > 0.0 || against == Against::Next { 1.0 } else { -1.0 };
        let (main, contrary) = (self.weightiest(side, 2), self.weightiest(-side, 1));
        let differences = match (main.is_empty(), contrary.is_empty()) {
            (true, true) => None,
            (false, false) => Some(message!("coach-but", main = main, contrary = contrary)),
            _ => Some(message!("coach-list", items = [main, contrary].concat())),
        };
        let points = gain.abs().round() as i32;
        let ending = if against == Against::Unseen { self.own_ending } else { self.ending };
        let outlook = match (ending, gain > 0.0) {
            (Some(ending), _) => Some(ending),
            _ if points == 0 => None,
            (_, true) => Some(message!("coach-gains", points = points)),
            (_, false) => Some(message!("coach-costs", points = points)),
        };
        let other = ["best", "next", "played", "answer", "obvious", "other", "best"];
        let other = message!("coach-against", other = other[against as usize]);
        let compared = match (differences, self.horizon) {
            _ if against == Against::Unseen => None,
            (Some(list), None) => Some(message!("coach-compared", against = other, list = list)),
            (Some(list), Some(when)) => {
                Some(message!("coach-compared-later", against = other, when = when, list = list))
            }
            (None, _) => Some(message!("coach-compared-alike", against = other)),
        };
        let sentences = [self.opening, compared, outlook].into_iter().flatten();
        let joined =
            sentences.reduce(|one, next| message!("coach-both", first = one, second = next));
        joined.unwrap_or_else(|| message!("coach-there-is-better"))
    }

    fn weightiest(&self, side: f32, count: usize) -> Vec<Message> {
        let mut list: Vec<_> = self.differences.iter().filter(|(by, _)| side * by > 0.0).collect();
        list.sort_by(|(one, _), (other, _)| other.abs().total_cmp(&one.abs()));
        let said = list.into_iter().take(count).enumerate();
        let said = said.filter(|(place, (by, _))| *place == 0 || by.abs() >= WORTH_SAYING);
        said.map(|(_, (_, words))| words.clone()).collect()
    }
}

/// "2.4".
pub(crate) fn decimal(value: f32) -> Message {
    let tenths = (10.0 * value.abs()).round() as u32;
    message!("coach-decimal", whole = tenths / 10, tenth = tenths % 10)
}
