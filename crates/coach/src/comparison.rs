//! What differs between two turns, and which of it is worth showing.

use cairn_core::{Message, message};
use serde::{Deserialize, Serialize};

/// A second difference on the same side that matters less than this many points is left out.
const WORTH_SHOWING: f32 = 0.5;

/// One thing in which two turns differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub what: Message,
    /// After the one turn, and after the other.
    pub values: [Message; 2],
}

/// The two or three things that differ most between a turn and another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub against: Against,
    /// When the differences hold, if not at once.
    pub when: Option<Message>,
    pub differences: Vec<Difference>,
}

/// What a turn is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Against {
    Best,
    Next,
    Played,
    Answer,
}

impl Against {
    pub fn id(self) -> &'static str {
        ["best", "next", "played", "answer"][self as usize]
    }
}

impl Contrast {
    /// For a place with no room for a table.
    pub(crate) fn in_words(&self) -> Message {
        let item = |Difference { what, values: [one, other] }: &Difference| match one.key.as_ref() {
            "coach-yes" | "coach-no" => {
                message!("coach-fact", what = what.clone(), one = one.clone())
            }
            _ => message!(
                "coach-difference",
                what = what.clone(),
                one = one.clone(),
                other = other.clone()
            ),
        };
        let items = self.differences.iter().map(item);
        let list = items
            .reduce(|first, second| message!("coach-next-item", first = first, second = second));
        let (against, list) =
            (message!("coach-against", other = self.against.id()), list.unwrap_or_else(nothing));
        match self.when.clone() {
            Some(when) => {
                message!("coach-compared-later", against = against, when = when, list = list)
            }
            None => message!("coach-compared", against = against, list = list),
        }
    }
}

/// All that differs between two turns.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// Each with about how many points it favours the first turn by.
    pub differences: Vec<(f32, Difference)>,
    /// When they hold, if not at once.
    pub(crate) when: Option<Message>,
    /// What the first turn does, if the other does not.
    pub(crate) opening: Option<Message>,
    /// A sentence that says more than any forecast, such as how both turns end the game.
    pub decisive: Option<Message>,
}

impl Comparison {
    pub(crate) fn add(&mut self, weight: f32, what: Message, values: [Message; 2]) {
        if weight != 0.0 {
            self.differences.push((weight, Difference { what, values }));
        }
    }

    /// Up to two differences that speak for the better turn, and one that it costs.
    pub(crate) fn contrast(&self, against: Against, is_first_better: bool) -> Option<Contrast> {
        let side = if is_first_better { 1.0 } else { -1.0 };
        let differences = [self.weightiest(side, 2), self.weightiest(-side, 1)].concat();
        (!differences.is_empty()).then(|| Contrast {
            against,
            when: self.when.clone(),
            differences,
        })
    }

    fn weightiest(&self, side: f32, count: usize) -> Vec<Difference> {
        let mut list: Vec<_> = self.differences.iter().filter(|(by, _)| side * by > 0.0).collect();
        list.sort_by(|(one, _), (other, _)| other.abs().total_cmp(&one.abs()));
        let shown = list.into_iter().take(count).enumerate();
        let shown = shown.filter(|(place, (by, _))| *place == 0 || by.abs() >= WORTH_SHOWING);
        shown.map(|(_, (_, difference))| difference.clone()).collect()
    }
}

pub(crate) fn number(value: i16) -> Message {
    message!("coach-number", value = value)
}

/// "2.4".
pub(crate) fn decimal(value: f32) -> Message {
    let tenths = (10.0 * value.abs()).round() as u32;
    message!("coach-decimal", whole = tenths / 10, tenth = tenths % 10)
}

pub(crate) fn yes_or_no(holds: bool) -> Message {
    if holds { message!("coach-yes") } else { message!("coach-no") }
}

pub(crate) fn nothing() -> Message {
    message!("coach-nothing")
}

pub(crate) fn both(first: Message, second: Message) -> Message {
    message!("coach-both", first = first, second = second)
}
