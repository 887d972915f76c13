//! Which of a guide's bad habits cost a player most.

use std::collections::BTreeMap;

use cairn_core::{Message, Record, Seat, message};

use crate::{Claim, Review, Studied, Turn, percent, read_moves};

/// Fewer errors than this are no habit.
const FEWEST_ERRORS: u32 = 3;

/// For each habit, by its id: the errors that it explains, and the win chance that they cost in
/// percentage points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits(pub BTreeMap<String, (u32, u32)>);

impl Habits {
    /// An error is put down to a habit if it keeps to the habit, and the better turn does not.
    pub fn of<G: Studied>(review: &Review, record: &Record<G>, turns: &[Turn], seat: Seat) -> Self {
        let mut habits = Self::default();
        for (turn, verdict) in review.mistakes(turns, seat) {
            let Some(better) = verdict.better.as_ref().and_then(|it| read_moves::<G>(&it.moves))
            else {
                continue;
            };
            let (before, played) =
                (record.truncated(turn.start), &record.moves()[turn.start..turn.end]);
            for lesson in G::LESSONS {
                let heeds = |turn| lesson.is_heeded_by(before.position(), turn);
                if heeds(&better) && !heeds(played) {
                    let (errors, cost) = habits.0.entry(lesson.id.to_owned()).or_default();
                    (*errors, *cost) = (*errors + 1, *cost + percent(verdict.cost(seat)) as u32);
                }
            }
        }
        habits
    }

    /// The advice against the habit that cost most over some `games`, and the evidence.
    pub fn costliest<G: Studied>(games: &[Self]) -> Option<(Claim, Message)> {
        let tally = |claim: Claim| {
            let found = games.iter().filter_map(|game| game.0.get(claim.topic));
            let sum =
                |part: fn(&(u32, u32)) -> u32| found.clone().map(part).fold(0, u32::saturating_add);
            (sum(|it| it.1), sum(|it| it.0), found.clone().count(), claim)
        };
        let tallies =
            G::guide().into_iter().map(tally).filter(|&(_, errors, ..)| errors >= FEWEST_ERRORS);
        let (cost, errors, with_it, claim) = tallies.max_by_key(|&(cost, ..)| cost)?;
        Some((
            claim,
            message!(
                "coach-habit",
                errors = errors,
                games = with_it,
                reviewed = games.len(),
                cost = cost / errors
            ),
        ))
    }
}
