//! Puzzles, and their file: `public/app/puzzles/GAME.txt`.
//!
//! A line with a link's fragment gives a game. Each line after it that starts with a space is a
//! puzzle in that game: its id, the moves before it, its theme, rating and proof, and its solution.

mod theme;

use std::sync::Arc;

use cairn_core::{Game, Message, Record, message};
pub use theme::{Proof, Theme};

use crate::{Question, Studied, read_moves};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Follows from the position, so a link to it holds when others are added.
    pub id: String,
    pub theme: Theme,
    pub rating: u16,
    pub proof: Proof,
    pub solution: Vec<String>,
    /// The game that it is from, and how many of its moves come before it.
    pub link: Arc<str>,
    pub start: usize,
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

    pub fn is_rated(&self) -> bool {
        self.proof != Proof::Retired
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
pub struct Puzzles {
    rated: Vec<Puzzle>,
    retired: Vec<Puzzle>,
}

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
        let (rated, retired) = puzzles.into_iter().partition(Puzzle::is_rated);
        Self { rated, retired }
    }

    pub fn retired(&self) -> &[Puzzle] {
        &self.retired
    }

    /// But for the retired ones.
    pub fn all(&self) -> &[Puzzle] {
        &self.rated
    }

    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.rated.iter().chain(&self.retired).find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
    }

    /// `day` counts days from any origin. No puzzle comes twice before all have come.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        // A prime stride, so that tomorrow's is from another game than today's.
        const STRIDE: u64 = 7919;
        self.rated.get((u64::from(day) * STRIDE).checked_rem(self.rated.len() as u64)? as usize)
    }

    /// Those on a `topic`: a theme's id, or a [lesson's](crate::Lesson::id). A lesson's puzzles are
    /// those of its theme that its bad habit fails. `None` if there is no such topic.
    pub fn on<G: Studied>(&self, topic: &str) -> Option<Self> {
        let lesson = G::LESSONS.iter().find(|lesson| lesson.id == topic);
        let theme = lesson.map(|lesson| lesson.theme).or(Theme::from_id(topic))?;
        let teaches = |puzzle: &Puzzle| {
            let (record, solution) = (puzzle.record::<G>()?, read_moves::<G>(&puzzle.solution)?);
            Some(lesson?.is_heeded_by(record.position(), &solution))
        };
        let is_on_it = |puzzle: &&Puzzle| {
            puzzle.theme == theme && (lesson.is_none() || teaches(puzzle) == Some(true))
        };
        Some(Self {
            rated: self.rated.iter().filter(is_on_it).cloned().collect(),
            retired: Vec::new(),
        })
    }
}
