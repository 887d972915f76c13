//! The strategy guides. Their figures are what `study-lab figures` printed.

use cairn_core::{Message, message};

use crate::Theme;

/// One piece of advice in a strategy guide.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub title: Message,
    /// With its figures from the lab's games.
    pub text: Message,
    /// What to draw beside it. In Glen More, the ids of tiles. In Moai: `worker-3`, `statue-9`,
    /// `wood`, `boat`, `card-2` or `card-raid`.
    pub pieces: Vec<&'static str>,
    /// That of the puzzle to try.
    pub theme: Theme,
}

/// The id of a bad habit that the lab has tried, and what goes with the advice against it.
pub(crate) type Lesson = (&'static str, &'static [&'static str], Theme);

pub(crate) struct Figures(pub(crate) &'static str);

impl Figures {
    /// The other words of each line that starts with `id`.
    pub(crate) fn lines(&self, id: &str) -> impl Iterator<Item = Vec<&'static str>> {
        let words = self.0.lines().map(|line| line.split(' '));
        words.filter_map(move |mut words| (words.next()? == id).then(|| words.collect()))
    }

    pub(crate) fn number(&self, id: &str, place: usize) -> i32 {
        let number = self.lines(id).next().and_then(|words| words.get(place)?.parse().ok());
        number.expect("the lab has printed every figure")
    }

    /// The messages' keys start with `prefix`.
    pub(crate) fn claims(&self, prefix: &str, lessons: &[Lesson]) -> Vec<Claim> {
        let claim = |&(id, pieces, theme): &Lesson| Claim {
            title: message!(format!("{prefix}-{id}-title")),
            text: message!(
                "coach-experiment",
                advice = message!(format!("{prefix}-{id}")),
                habit = message!(format!("{prefix}-{id}-habit")),
                games = self.number("games", 0),
                wins = self.number(id, 0),
                behind = self.number(id, 1),
            ),
            pieces: pieces.to_vec(),
            theme,
        };
        lessons.iter().map(claim).collect()
    }
}
