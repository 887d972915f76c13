//! How hard a challenge is, by how the rungs fare in the person's seat.

use std::fmt;

use cairn_core::{Bot, Rung};
use cairn_games::GameId;
use cairn_journey::Challenge;

use super::attempt::{Attempt, Challenged};
use super::files::Proofs;

/// Of each rung, each with other luck. The two highest, which are slow, have one.
pub(super) const TRIES: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grade {
    pub greedy: u8,
    /// For each rung from the lowest, the stars of each try.
    pub rungs: Vec<Vec<u8>>,
}

impl Grade {
    /// With all the tries.
    pub(super) fn measure<G: Challenged>(start: &Attempt<G>) -> (Self, Vec<Attempt<G>>) {
        Self::sample(start, Rung::EXPERT, TRIES)
    }

    /// A quicker look, with no rung above the `highest`.
    pub(super) fn sample<G: Challenged>(
        start: &Attempt<G>,
        highest: Rung,
        tries: u64,
    ) -> (Self, Vec<Attempt<G>>) {
        let of_rung = |rung: Rung| {
            let numbers = 0..if rung > Rung::HARD { 1 } else { tries };
            numbers.map(|number| start.tried_by(rung, number)).collect::<Vec<_>>()
        };
        let all: Vec<_> = Rung::all().filter(|&rung| rung <= highest).map(of_rung).collect();
        let rungs = all.iter().map(|tries| tries.iter().map(Attempt::stars).collect()).collect();
        (Self { greedy: start.finished_by(Bot::Greedy, 0).stars(), rungs }, all.concat())
    }

    /// As it displays.
    pub(super) fn read(text: &str) -> Option<Self> {
        let stars = |word: &str| word.chars().map(|it| Some(it.to_digit(4)? as u8)).collect();
        let (greedy, rungs) = text.split_once(' ')?;
        Some(Self {
            greedy: greedy.parse().ok()?,
            rungs: rungs.split(' ').map(stars).collect::<Option<_>>()?,
        })
    }

    /// Of all tries, those that earn a star, and those that earn three.
    pub(super) fn percentages(&self) -> [u32; 2] {
        [1, 3].map(|stars| (100.0 * share(&self.rungs, stars)).round() as u32)
    }

    /// The rungs that earn so many `stars` in half of their tries or more, as in "3, 7-12".
    fn rungs_with(&self, stars: u8) -> String {
        let earns = |&number: &usize| share(&self.rungs[number - 1..number], stars) >= 0.5;
        let numbers: Vec<usize> = (1..=self.rungs.len()).filter(earns).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        if numbers.is_empty() { "none".into() } else { runs.collect::<Vec<_>>().join(", ") }
    }
}

/// Of the tries of `rungs`, those that earn so many `stars` or more. Each rung counts alike.
pub(super) fn share(rungs: &[Vec<u8>], stars: u8) -> f32 {
    let of_rung = |tries: &Vec<u8>| {
        tries.iter().filter(|&&earned| earned >= stars).count() as f32 / tries.len() as f32
    };
    rungs.iter().map(of_rung).sum::<f32>() / rungs.len() as f32
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.greedy.fmt(f)?;
        self.rungs.iter().try_for_each(|tries| {
            write!(f, " {}", tries.iter().map(u8::to_string).collect::<String>())
        })
    }
}

pub(super) fn table(game: GameId, proofs: &Proofs) -> String {
    let row = |challenge: &Challenge| {
        let grade = proofs.grade(challenge)?;
        let ([one, three], Challenge { stop, id, .. }) = (grade.percentages(), challenge);
        let [first, third] = [1, 3].map(|stars| grade.rungs_with(stars));
        Some(format!(
            "| {stop} | `{id}` | {one} | {three} | {first} | {third} | {} |\n",
            grade.greedy
        ))
    };
    let head = "| Stop | Challenge | One star, % | Three, % | Rungs with one | With three | `greedy`'s stars |\n";
    let rows: String = Challenge::all(game).iter().filter_map(row).collect();
    format!("{head}|---|---|---|---|---|---|---|\n{rows}")
}
