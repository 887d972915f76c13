use cairn_bots::trial::mean;
use cairn_core::Seat;
use serde::{Deserialize, Serialize};

use crate::{Grade, Rated, Studied, Turn, percent};

/// Raise it when the nets, the search or the messages' values change, so that a kept review is made
/// again and agrees with the analysis beside it.
const COACH: u32 = 6;
const TURNS_THAT_MATTERED: usize = 3;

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
    /// The win chance that it kept, which the best other idea would have lost.
    pub edge: f32,
    /// Only for an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Rated>,
    /// What chance gave each seat before the next turn, in win chance. Empty if it had no say.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub luck: Vec<f32>,
}

impl Verdict {
    /// The win chance that the turn cost its mover, as the two whole percentages on a screen differ.
    pub fn cost(&self, mover: Seat) -> f32 {
        let fall = |&before: &f32| (percent(before) - percent(self.played)).max(0);
        self.chances.get(mover.index()).map_or(0, fall) as f32 / 100.0
    }
}

/// What a seat should look at first.
pub struct Highlights<'a> {
    /// The sound turn with the most at stake. If all were errors, the least of them.
    pub done_well: Option<(&'a Turn, &'a Verdict)>,
    /// Its three costliest errors, in the order of the game.
    pub mattered: Vec<(&'a Turn, &'a Verdict)>,
    /// The worst of those.
    pub costliest: Option<(&'a Turn, &'a Verdict)>,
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

    /// The errors of `seat`: the turns that mattered in the order of the game, then the rest by their cost.
    pub fn lessons<'a>(&'a self, turns: &'a [Turn], seat: Seat) -> Vec<(&'a Turn, &'a Verdict)> {
        let mut errors = self.mistakes(turns, seat);
        errors.sort_by(|(_, one), (_, other)| other.cost(seat).total_cmp(&one.cost(seat)));
        let mattered = errors.len().min(TURNS_THAT_MATTERED);
        errors[..mattered].sort_by_key(|(turn, _)| turn.start);
        errors
    }

    pub fn highlights<'a>(&'a self, turns: &'a [Turn], seat: Seat) -> Highlights<'a> {
        let mut mattered = self.lessons(turns, seat);
        mattered.truncate(TURNS_THAT_MATTERED);
        let others =
            self.judged(turns).filter(|judged| judged.0.seat == seat && !mattered.contains(judged));
        let merit = |verdict: &Verdict| verdict.edge - verdict.cost(seat);
        let done_well = others.max_by(|(_, one), (_, other)| {
            other
                .grade
                .is_error()
                .cmp(&one.grade.is_error())
                .then(merit(one).total_cmp(&merit(other)))
        });
        let costliest = mattered
            .iter()
            .copied()
            .max_by(|(_, one), (_, other)| one.cost(seat).total_cmp(&other.cost(seat)));
        Highlights { done_well, mattered, costliest }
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
