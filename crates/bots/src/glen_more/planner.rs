//! Finds the whole turns that a judge likes best. It tries every tile on every cell with the
//! routine's usual answers, then polishes the best: each choice in turn gets the answer that the
//! judge prefers.

use cairn_glen_more::{Action, GlenMore, Move};

use super::routine::{self, Guide, Start};

/// Rates the position after a turn for its mover, in points.
pub(super) type Judge<'a> = &'a dyn Fn(&GlenMore) -> f32;

/// Choices after so many get their usual answer. Only Loch Oich comes near it.
const MAX_CHOICES: usize = 40;

/// A whole turn.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) start: Start,
    /// For each choice, 0 for the usual answer, or the place of another, from 1.
    pub(super) answers: [u8; MAX_CHOICES],
    /// Whether it follows the routine with [more choices](Guide::is_wide).
    pub(super) is_wide: bool,
    pub(super) rating: f32,
}

impl Plan {
    pub(super) fn usual(game: &GlenMore, start: Start, judge: Judge) -> Self {
        let mut after = *game;
        routine::play(&mut after, start, &mut routine::Usual::default());
        Self { start, answers: [0; MAX_CHOICES], is_wide: false, rating: judge(&after) }
    }

    /// The usual turn with the tile of `start`, on the cell that `judge` likes best.
    pub(super) fn on_best_cell(game: &GlenMore, start: Start, judge: Judge) -> Self {
        let usual = |start| Self::usual(game, start, judge);
        let best = match start {
            Start::Take(tile, _) => routine::takes(game, tile)
                .map(usual)
                .max_by(|one, other| one.rating.total_cmp(&other.rating)),
            _ => None,
        };
        best.unwrap_or_else(|| usual(start))
    }

    /// Shows `on_trial` each variation that it tries.
    pub(super) fn polished(
        mut self,
        game: &GlenMore,
        judge: Judge,
        on_trial: &mut dyn FnMut(Self),
    ) -> Self {
        for choice in 0..MAX_CHOICES {
            let mut trial = self;
            for answer in 1..=u8::MAX {
                trial.answers[choice] = answer;
                let mut follower = PlanFollower::new(&trial);
                let after = trial.follow(game, &mut follower);
                if follower.asked <= choice {
                    return self;
                } else if follower.ran_out {
                    break;
                }
                trial.rating = judge(&after);
                on_trial(trial);
                if trial.rating > self.rating {
                    self = trial;
                }
            }
        }
        self
    }

    /// A usual plan, polished with the routine's wider choices. Polishing takes one choice at a time,
    /// so more of them can lead it astray: the narrow routine's turn stays if it is better.
    pub(super) fn polished_widely(self, game: &GlenMore, judge: Judge) -> Self {
        let wide = Self { is_wide: true, ..self }.polished(game, judge, &mut |_| {});
        if wide.answers == self.answers {
            return wide;
        }
        let narrow = self.polished(game, judge, &mut |_| {});
        if narrow.rating > wide.rating { narrow } else { wide }
    }

    pub(super) fn play(&self, game: &mut GlenMore) {
        routine::play(game, self.start, &mut PlanFollower::new(self));
    }

    pub(super) fn after(&self, game: &GlenMore) -> GlenMore {
        self.follow(game, &mut PlanFollower::new(self))
    }

    pub(super) fn moves(&self, game: &GlenMore) -> Vec<Move> {
        let mut follower = PlanFollower { actions: Some(Vec::new()), ..PlanFollower::new(self) };
        let after = self.follow(game, &mut follower);
        follower.actions.into_iter().flatten().map(|action| after.notate(action)).collect()
    }

    fn follow(&self, game: &GlenMore, follower: &mut PlanFollower) -> GlenMore {
        let mut after = *game;
        routine::play(&mut after, self.start, follower);
        after
    }
}

/// From one to `count` turns for the mover, the best first.
pub(super) fn best_plans(game: &GlenMore, count: usize, judge: Judge) -> Vec<Plan> {
    let starts = routine::starts(game).into_iter();
    let mut plans: Vec<Plan> = starts.map(|start| Plan::usual(game, start, judge)).collect();
    if let [only] = plans[..] {
        return variations(game, only, count, judge);
    }
    rank(&mut plans);
    plans.truncate(count);
    for plan in &mut plans {
        *plan = plan.polished(game, judge, &mut |_| {});
    }
    rank(&mut plans);
    plans
}

/// The best ways to go on from one start that lead to different positions.
fn variations(game: &GlenMore, usual: Plan, count: usize, judge: Judge) -> Vec<Plan> {
    let mut plans = vec![usual];
    usual.polished(game, judge, &mut |trial| plans.push(trial));
    distinct(game, plans, count)
}

/// The best `count` of `plans` that lead to different positions.
pub(super) fn distinct(game: &GlenMore, mut plans: Vec<Plan>, count: usize) -> Vec<Plan> {
    rank(&mut plans);
    let mut seen = Vec::new();
    plans.retain(|plan| {
        let after = plan.after(game);
        let is_new = seen.len() < count.max(1) && !seen.contains(&after);
        seen.extend(is_new.then_some(after));
        is_new
    });
    plans
}

/// The first `count` of `plans`, with those of an often repeated tile put last.
pub(super) fn varied(plans: Vec<Plan>, count: usize, per_tile: usize) -> Vec<Plan> {
    let (mut chosen, mut repeats) = (Vec::<Plan>::new(), Vec::new());
    for plan in plans {
        let same_tile = chosen.iter().filter(|other| other.start.tile() == plan.start.tile());
        if same_tile.count() < per_tile { &mut chosen } else { &mut repeats }.push(plan);
    }
    chosen.append(&mut repeats);
    chosen.truncate(count.max(1));
    chosen
}

pub(super) fn rank(plans: &mut [Plan]) {
    plans.sort_by(|one, other| other.rating.total_cmp(&one.rating));
}

/// Gives a plan's answers.
struct PlanFollower {
    answers: [u8; MAX_CHOICES],
    is_wide: bool,
    asked: usize,
    /// Whether an answer was past the end of its list.
    ran_out: bool,
    actions: Option<Vec<Action>>,
}

impl PlanFollower {
    fn new(plan: &Plan) -> Self {
        Self {
            answers: plan.answers,
            is_wide: plan.is_wide,
            asked: 0,
            ran_out: false,
            actions: None,
        }
    }
}

impl Guide for PlanFollower {
    #[inline]
    fn is_wide(&self) -> bool {
        self.is_wide
    }

    #[inline]
    fn choose<T>(&mut self, usual: T, mut others: impl Iterator<Item = T>) -> T {
        let answer = self.answers.get(self.asked).and_then(|answer| answer.checked_sub(1));
        self.asked += 1;
        let Some(place) = answer else { return usual };
        let other = others.nth(place.into());
        self.ran_out |= other.is_none();
        other.unwrap_or(usual)
    }

    #[inline]
    fn note(&mut self, action: Action) {
        if let Some(actions) = &mut self.actions {
            actions.push(action);
        }
    }
}
