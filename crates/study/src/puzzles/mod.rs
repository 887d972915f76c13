//! Puzzles, and their file: `public/app/puzzles/GAME.txt`.
//!
//! A line with a link's fragment gives a game. Each line after it that starts with a space is a
//! puzzle in that game: its id, the moves before it, its theme, rating and proof, and its solution.

mod progress;
mod theme;

use std::sync::Arc;

use cairn_core::{Game, Message, Record, message};
pub use progress::Progress;
pub use theme::{Proof, Theme};

use crate::Question;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Follows from the position, so a link to it holds when others are added.
    pub id: String,
    pub theme: Theme,
    pub rating: u16,
    pub proof: Proof,
    pub solution: Vec<String>,
    pub(crate) link: Arc<str>,
    pub(crate) start: usize,
}

impl Puzzle {
    fn read(link: &Arc<str>, line: &str) -> Option<Self> {
        let mut words = line.splitn(6, ' ');
        Some(Self {
            id: words.next()?.to_owned(),
            start: words.next()?.parse().ok()?,
            theme: Theme::from_id(words.next()?)?,
            rating: words.next()?.parse().ok()?,
            proof: Proof::from_id(words.next()?)?,
            solution: words.next()?.split(';').map(str::to_owned).collect(),
            link: Arc::clone(link),
        })
    }

    /// The game up to the puzzle. `None` if it is no game of `G`.
    pub fn record<G: Game>(&self) -> Option<Record<G>> {
        Some(Record::read_link(&self.link).ok()?.truncated(self.start))
    }

    /// "Find the turn that wins the game."
    pub fn task(&self) -> Message {
        message!("coach-task", proof = self.proof.id())
    }

    /// For the [`Judgement`](crate::Judgement) of `moves`. With none, it explains the solution.
    pub fn question<G: Game>(&self, moves: &[G::Move]) -> Option<Question> {
        Some(Question::attempt(&self.record::<G>()?, &self.solution, moves))
    }
}

/// All of one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles(Vec<Puzzle>);

impl Puzzles {
    /// Leaves out any line that is no puzzle.
    pub fn read(text: &str) -> Self {
        let (mut link, mut puzzles) = (Arc::from(""), Vec::new());
        for line in text.lines() {
            match line.strip_prefix(' ') {
                Some(line) => puzzles.extend(Puzzle::read(&link, line)),
                None => link = line.into(),
            }
        }
        Self(puzzles)
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
    }

    /// `day` counts days from any origin. No puzzle comes twice before all have come.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        // A prime stride, so that tomorrow's is from another game than today's.
        const STRIDE: u64 = 7919;
        self.0.get((u64::from(day) * STRIDE).checked_rem(self.0.len() as u64)? as usize)
    }

    /// The untried puzzle nearest to the player's rating; then those that were missed.
    pub fn next_for(&self, progress: &Progress) -> Option<&Puzzle> {
        let rating = progress.rating();
        let order =
            |puzzle: &&Puzzle| (progress.staleness(&puzzle.id), puzzle.rating.abs_diff(rating));
        self.0.iter().min_by_key(order)
    }

    /// The easiest.
    pub fn for_theme(&self, theme: Theme) -> Option<&Puzzle> {
        self.0.iter().filter(|puzzle| puzzle.theme == theme).min_by_key(|puzzle| puzzle.rating)
    }
}
