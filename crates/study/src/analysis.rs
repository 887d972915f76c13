//! The answers that need the search. Each follows from its question alone: the work is fixed, and
//! the randomness is seeded by the number of moves made, which gives no secret away.

use cairn_bots::for_study::outcome;
use cairn_core::{BySeat, Message, Next, Random, Record, Seat};

use crate::comparison::Against;
use crate::luck::luck;
use crate::question::written;
pub use crate::weighing::Effort;
use crate::weighing::{Weighing, Weight, mean};
use crate::{Analysis, Grade, Judgement, Rated, Studied, Turn, Verdict, turns};

const HINTS: usize = 3;
/// An answer that loses less win chance than this is as good as the solution.
pub(crate) const AS_GOOD: f32 = 0.03;

/// The position after `record`, with the turns of `rate` rated. `None` if one of those is illegal.
/// In a game with secrets, a `viewer` who is not to move is told only the chances, as they see them.
pub fn analyse<G: Studied>(
    record: &Record<G>,
    viewer: Option<Seat>,
    rate: &[Vec<G::Move>],
) -> Option<Analysis> {
    let (position, seed) = (record.position(), record.moves().len() as u64);
    let mover = position.next().seat();
    let viewer = viewer.filter(|_| G::HAS_SECRETS).or(mover);
    let view = position.view(viewer);
    if mover.is_none() || viewer != mover {
        return Some(Analysis {
            chances: onlookers_chances::<G>(&view, seed),
            ..Analysis::default()
        });
    }
    let mut coach = Coach::<G>::new(&view, G::EFFORT, seed)?;
    let asked = rate.iter().map(|moves| coach.weigh(moves)).collect::<Option<Vec<_>>>()?;
    let shortlist = coach.shortlist(&asked);
    let rated = |weight: &Weight<G::Move>| match &shortlist[..] {
        [best, next, ..] if weight.moves == best.moves => coach.rate(weight, next, Against::Next),
        shortlist => coach.rate(weight, &shortlist[0], Against::Best),
    };
    let mut best: Vec<Rated> = shortlist.iter().map(rated).collect();
    best.iter_mut().skip(1).for_each(|turn| turn.grade = turn.grade.max(Grade::Good));
    Some(Analysis {
        chances: rounded(position, shortlist[0].chances),
        best,
        rated: asked.iter().map(rated).collect(),
    })
}

/// Judges the turn of `record` that begins after `start` moves.
pub fn review<G: Studied>(record: &Record<G>, start: usize) -> Option<Verdict> {
    let turns = turns(record);
    let place = turns.iter().position(|turn| turn.start == start)?;
    let from = if place == 0 { 0 } else { start };
    let to = turns.get(place + 1).map_or(record.moves().len(), |next| next.start);
    Some(Verdict { luck: luck(record, from..to), ..judge(record, &turns[place], G::EFFORT)? })
}

/// A verdict without the luck.
pub fn judge<G: Studied>(record: &Record<G>, turn: &Turn, effort: Effort) -> Option<Verdict> {
    let view = record.truncated(turn.start).position().view(Some(turn.seat));
    let mut coach = Coach::<G>::new(&view, effort, turn.start as u64)?;
    let played = coach.weigh(&record.moves()[turn.start..turn.end])?;
    let (grade, best) =
        (coach.weighing.grade(&played), coach.best_of(std::slice::from_ref(&played)));
    Some(Verdict {
        start: turn.start,
        chances: rounded(record.position(), best.chances),
        played: thousandths(played.chances[turn.seat]),
        lost: tenths((best.lead - played.lead).max(0.0)),
        grade,
        better: grade.is_error().then(|| coach.rate(&best, &played, Against::Played)),
        luck: Vec::new(),
    })
}

/// Holds an `attempt`, if there is one, to a known `solution` of the position after `record`.
pub fn check<G: Studied>(
    record: &Record<G>,
    solution: &[G::Move],
    attempt: &[G::Move],
) -> Option<Judgement> {
    let view = record.position().view(record.position().next().seat());
    let mut coach = Coach::<G>::new(&view, G::EFFORT, record.moves().len() as u64)?;
    let (mover, solution) = (coach.weighing.mover, coach.weigh(solution)?);
    let attempt = if attempt.is_empty() { None } else { Some(coach.weigh(attempt)?) };
    let is_right = attempt.as_ref().is_some_and(|attempt| {
        solution.chances[mover] - attempt.chances[mover] < AS_GOOD.max(attempt.noise)
    });
    let (foil, against) = match attempt.clone().filter(|_| !is_right) {
        Some(attempt) => (attempt, Against::Answer),
        None => coach.foil(&solution),
    };
    let rate_attempt = |attempt| match is_right {
        true => coach.rate(&attempt, &foil, against),
        false => coach.rate(&attempt, &solution, Against::Unseen),
    };
    let solution = coach.rate(&solution, &foil, against);
    Some(Judgement { is_right, attempt: attempt.map(rate_attempt), solution })
}

struct Coach<'a, G: Studied> {
    view: &'a G::View,
    weighing: Weighing<'a, G>,
}

impl<'a, G: Studied> Coach<'a, G> {
    fn new(view: &'a G::View, effort: Effort, seed: u64) -> Option<Self> {
        Some(Self { view, weighing: Weighing::new(view, effort, seed)? })
    }

    /// `None` unless `moves` are a legal turn, or the start of one. In a game with secrets only the
    /// first counts, since the next may answer what that one uncovered.
    fn weigh(&mut self, moves: &[G::Move]) -> Option<Weight<G::Move>> {
        let mut moves = moves.get(..if G::HAS_SECRETS { 1 } else { moves.len().max(1) })?.to_vec();
        let (mut after, mover) = (self.weighing.world.clone(), Next::Seat(self.weighing.mover));
        if !moves.iter().all(|&mv| after.next() == mover && after.play(mv).is_ok()) {
            return None;
        }
        if !G::HAS_SECRETS && after.next() == mover {
            let planned = || after.candidates(1, &mut Random::new(0)).into_iter().next();
            moves.extend(after.solved_turn().or_else(planned)?);
        }
        Some(self.weighing.duel(&moves))
    }

    /// The coach's own choice, unless one of `asked` is no worse.
    fn best_of(&self, asked: &[Weight<G::Move>]) -> Weight<G::Move> {
        let better = |best, other: &Weight<G::Move>| {
            if self.weighing.is_better(&best, other) { best } else { other.clone() }
        };
        asked.iter().fold(self.weighing.yardstick(), better)
    }

    /// The best few turns, no two of which are alike or would read alike.
    fn shortlist(&mut self, asked: &[Weight<G::Move>]) -> Vec<Weight<G::Move>> {
        let (best, mover) = (self.best_of(asked), self.weighing.mover);
        let mut others = self.weighing.also_ran();
        others.insert(0, self.weighing.yardstick().moves);
        let mut list = vec![best.clone()];
        for wants_variety in [true, false] {
            for moves in &others {
                let repeats = |listed: &Weight<G::Move>| {
                    wants_variety && G::alike(&listed.moves, moves)
                        || self.reads_alike(&best.moves, &listed.moves, moves)
                };
                if list.len() < HINTS && !list.iter().any(repeats) {
                    list.push(self.weighing.duel(moves));
                }
            }
        }
        // The race had the better of these, so an edge that a duel shows is noise.
        for weight in &mut list[1..] {
            weight.chances[mover] = weight.chances[mover].min(best.chances[mover]);
            weight.lead = weight.lead.min(best.lead);
        }
        list[1..].sort_by(|one, other| other.chances[mover].total_cmp(&one.chances[mover]));
        list
    }

    fn reads_alike(&self, best: &[G::Move], one: &[G::Move], other: &[G::Move]) -> bool {
        let title = |moves| self.weighing.world.title(moves, &|seat| seat.to_string());
        let reason = |moves| G::compare(self.view, moves, best).words(Against::Best, 0.0);
        title(one) == title(other) && reason(one) == reason(other)
    }

    /// What to hold a solution against: the obvious turn, or failing that the next best.
    fn foil(&mut self, solution: &Weight<G::Move>) -> (Weight<G::Move>, Against) {
        let mover = self.weighing.mover;
        let is_worse = |foil: &Weight<_>| solution.chances[mover] - foil.chances[mover] >= AS_GOOD;
        if let Some(obvious) = self.weigh(&G::greedy(self.view)).filter(is_worse) {
            return (obvious, Against::Obvious);
        }
        let mut others =
            self.weighing.also_ran().into_iter().map(|moves| self.weighing.duel(&moves));
        (others.find(is_worse).unwrap_or_else(|| solution.clone()), Against::Other)
    }

    fn rate(&self, weight: &Weight<G::Move>, other: &Weight<G::Move>, against: Against) -> Rated {
        Rated {
            moves: written(&weight.moves),
            win_chance: thousandths(weight.chances[self.weighing.mover]),
            lead: tenths(weight.lead),
            grade: self.weighing.grade(weight),
            reason: self.reason(weight, other, against),
        }
    }

    fn reason(
        &self,
        weight: &Weight<G::Move>,
        other: &Weight<G::Move>,
        against: Against,
    ) -> Message {
        if weight.moves == other.moves {
            return self.weighing.world.reason(&weight.moves);
        }
        G::compare(self.view, &weight.moves, &other.moves).words(against, weight.lead - other.lead)
    }
}

/// The chances in a view whose owner is not to move.
fn onlookers_chances<G: Studied>(view: &G::View, seed: u64) -> Vec<f32> {
    let mut random = Random::new(seed);
    let world = G::sample(view, &mut random);
    let forecast = |_| {
        let mut world = G::imagine(view, &mut random);
        crate::luck::play_chance(&mut world, &mut random);
        world.play_to_forecast(&mut random);
        outcome(&world).win_chances
    };
    let forecasts: Vec<_> = (0..G::LUCK_SAMPLES).map(forecast).collect();
    let chances = BySeat::from_fn(|seat| mean(forecasts.iter().map(|chances| chances[seat])));
    rounded(&world, G::calibrated(chances))
}

pub(crate) fn rounded<G: Studied>(game: &G, chances: BySeat<f32>) -> Vec<f32> {
    game.players().seats().map(|seat| thousandths(chances[seat])).collect()
}

/// Adding nought turns `-0.0` into `0.0`.
fn thousandths(value: f32) -> f32 {
    (1000.0 * value).round() / 1000.0 + 0.0
}

fn tenths(value: f32) -> f32 {
    (10.0 * value).round() / 10.0 + 0.0
}
