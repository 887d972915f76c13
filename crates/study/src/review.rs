use cairn_core::Seat;
use serde::{Deserialize, Serialize};

use crate::weighing::mean;
use crate::{Grade, Rated, Studied, Turn};

/// Raise it when the nets, the search or the messages' values change, so that a kept review is made
/// again and agrees with the analysis beside it.
const COACH: u32 = 2;

/// What the coach makes of one [`Turn`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Verdict {
    pub start: usize,
    /// Each seat's chance to win before the turn, as its mover could know.
    pub chances: Vec<f32>,
    /// The mover's chance after it.
    pub played: f32,
    /// The expected points that it gave up.
    pub lost: f32,
    pub grade: Grade,
    /// Only for an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Rated>,
    /// What chance gave each seat before the next turn, in win chance. Empty if it had no say.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub luck: Vec<f32>,
}

impl Verdict {
    /// The win chance that the turn cost its mover.
    pub fn cost(&self, mover: Seat) -> f32 {
        self.chances.get(mover.index()).map_or(0.0, |before| (before - self.played).max(0.0))
    }
}

/// The verdicts on a game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    coach: u32,
    /// In the order of the game.
    verdicts: Vec<Verdict>,
}

impl Default for Review {
    fn default() -> Self {
        Self { coach: COACH, verdicts: Vec::new() }
    }
}

impl Review {
    /// An empty review in place of one that another version of the coach made.
    #[must_use]
    pub fn or_fresh(self) -> Self {
        if self.coach == COACH { self } else { Self::default() }
    }

    pub fn add(&mut self, verdict: Verdict) {
        match self.place(verdict.start) {
            Ok(place) => self.verdicts[place] = verdict,
            Err(place) => self.verdicts.insert(place, verdict),
        }
    }

    pub fn verdict(&self, start: usize) -> Option<&Verdict> {
        self.place(start).ok().map(|place| &self.verdicts[place])
    }

    fn place(&self, start: usize) -> Result<usize, usize> {
        self.verdicts.binary_search_by_key(&start, |verdict| verdict.start)
    }

    pub fn missing<'a>(&self, turns: &'a [Turn]) -> Vec<&'a Turn> {
        turns.iter().filter(|turn| self.verdict(turn.start).is_none()).collect()
    }

    /// Those of `turns` that have a verdict.
    pub fn judged<'a>(
        &'a self,
        turns: &'a [Turn],
    ) -> impl Iterator<Item = (&'a Turn, &'a Verdict)> {
        turns.iter().filter_map(|turn| Some((turn, self.verdict(turn.start)?)))
    }

    /// The errors of `seat`, in the order of the game.
    pub fn mistakes<'a>(&'a self, turns: &'a [Turn], seat: Seat) -> Vec<(&'a Turn, &'a Verdict)> {
        let judged = self.judged(turns);
        judged.filter(|(turn, verdict)| turn.seat == seat && verdict.grade.is_error()).collect()
    }

    /// From 0 to 100. It goes by points, which still tell good play from bad once a game is lost.
    pub fn accuracy<G: Studied>(&self, turns: &[Turn], seat: Seat) -> Option<u8> {
        let own = self.judged(turns).filter(|(turn, _)| turn.seat == seat);
        let losses: Vec<f32> = own.map(|(_, verdict)| verdict.lost / G::HALF_ACCURATE).collect();
        let accuracy = mean(losses.iter().map(|loss| 100.0 / (1.0 + loss * loss)));
        (!losses.is_empty()).then(|| accuracy.round() as u8)
    }

    /// All the win chance that chance gave `seat`, less what it took.
    pub fn luck(&self, seat: Seat) -> f32 {
        self.verdicts.iter().filter_map(|verdict| verdict.luck.get(seat.index())).sum()
    }
}
