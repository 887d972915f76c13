//! The strategy guides. Their figures are what `cairn-lab GAME figures` printed.

use cairn_core::{Game, Message, message};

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
    /// The [topic](crate::Puzzles::on) of the puzzles to try, and their theme.
    pub topic: &'static str,
    pub theme: Theme,
}

/// A piece of advice, and the bad habit that it warns of.
pub struct Lesson<G: Game> {
    /// That of the habit.
    pub id: &'static str,
    pub(crate) pieces: &'static [&'static str],
    pub(crate) theme: Theme,
    /// The turn as the habit would play it, or `None` if it would not.
    pub bend: fn(&G, Moves<G>) -> Option<Moves<G>>,
}

type Moves<G> = Vec<<G as Game>::Move>;

impl<G: Game> Lesson<G> {
    /// Whether someone with the bad habit would never play `turn`.
    pub fn is_heeded_by(&self, position: &G, turn: &[G::Move]) -> bool {
        (self.bend)(position, turn.to_vec()).is_none_or(|bent| bent != turn)
    }
}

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
    pub(crate) fn claims<G: Game>(&self, prefix: &str, lessons: &[Lesson<G>]) -> Vec<Claim> {
        let claim = |&Lesson { id, pieces, theme, .. }: &Lesson<G>| Claim {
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
            topic: id,
            theme,
        };
        lessons.iter().map(claim).collect()
    }
}
