//! The answers that need the search. Each follows from its question alone: the work is fixed, and
//! the randomness is seeded by the number of moves made, which gives no secret away.

use cairn_bots::Breadth;
use cairn_bots::trial::mean;
use cairn_core::{BySeat, Next, Random, Record, Seat};

use crate::comparison::Against;
use crate::luck::luck;
use crate::rating::Rater;
use crate::rounding::{rounded, tenths, thousandths};
use crate::sureness::Sureness;
use crate::weighing::{Weighing, Weight};
use crate::{Analysis, Effort, Grade, Judgement, Rated, Studied, Turn, Verdict, turns};

const HINTS: usize = 3;
/// A puzzle's solution must leave something to play for.
const LEAST_CHANCE: f32 = 0.25;

/// The position after `record`, with the turns of `rate` rated. `None` if one of those is illegal.
/// In a game with secrets, a `viewer` who is not to move is told only the chances, as they see them.
pub fn analyse<G: Studied>(
    record: &Record<G>,
    viewer: Option<Seat>,
    rate: &[Vec<G::Move>],
) -> Option<Analysis> {
    let position = record.position();
    let mover = position.next().seat();
    let viewer = viewer.filter(|_| G::HAS_SECRETS).or(mover);
    let view = position.view(viewer);
    if mover.is_none() || viewer != mover {
        return Some(Analysis { chances: onlookers_chances(record, &view), ..Analysis::default() });
    }
    let mut coach = Coach::new(record, &view, G::EFFORT)?;
    let asked = rate.iter().map(|moves| coach.weigh(moves)).collect::<Option<Vec<_>>>()?;
    let shortlist = coach.shortlist(&asked);
    let rated = |weight: &Weight<G::Move>| match &shortlist[..] {
        [best, next, ..] if weight.moves == best.moves => {
            coach.rater().beside(weight, next, Against::Next)
        }
        shortlist => coach.rater().beside(weight, &shortlist[0], Against::Best),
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
    let before = record.truncated(turn.start);
    let view = before.position().view(Some(turn.seat));
    let mut coach = Coach::new(&before, &view, effort)?;
    let played = coach.weigh(&record.moves()[turn.start..turn.end])?;
    let (grade, best) =
        (coach.weighing.grade(&played), coach.best_of(std::slice::from_ref(&played)));
    Some(Verdict {
        start: turn.start,
        chances: rounded(record.position(), best.chances),
        played: thousandths(played.chances[turn.seat]),
        lost: tenths((best.lead - played.lead).max(0.0)),
        grade,
        edge: if grade.is_error() { 0.0 } else { thousandths(coach.weighing.edge_of(&played)) },
        better: grade.is_error().then(|| coach.rater().beside(&best, &played, Against::Played)),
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
    let mut coach = Coach::new(record, &view, G::EFFORT)?;
    let (mover, solution) = (coach.weighing.mover, coach.weigh(solution)?);
    let attempt = if attempt.is_empty() { None } else { Some(coach.weigh(attempt)?) };
    let Some(attempt) = attempt else {
        return Some(Judgement {
            is_right: false,
            solution: coach.rater().alone(&solution),
            attempt: None,
        });
    };
    // The solution rests on a longer search than this one, so it is the measure of the grade.
    let (loss, rater) = (solution.chances[mover] - attempt.chances[mover], coach.rater());
    let grade = match Grade::of_loss(loss) {
        _ if !coach.weighing.is_better(&solution, &attempt) => Grade::Best,
        grade if loss > attempt.noise => grade,
        _ => Grade::Good,
    };
    let rated = match grade.is_error() {
        true => rater.without_a_word_of(&attempt, &solution),
        false => rater.beside(&attempt, &solution, Against::Best),
    };
    Some(Judgement {
        is_right: !grade.is_error(),
        solution: Rated {
            grade: Grade::Best,
            ..rater.beside(&solution, &attempt, Against::Answer)
        },
        attempt: Some(Rated { grade, ..rated }),
    })
}

/// The best turn, if the obvious one and every other idea trail it `by` so much win chance, and by
/// so many standard errors more.
pub fn clear_best<G: Studied>(
    record: &Record<G>,
    effort: Effort,
    by: f32,
    errors: f32,
) -> Option<Vec<G::Move>> {
    let view = record.position().view(record.position().next().seat());
    let mut weighing = Weighing::new(record, &view, effort)?;
    let (best, mover) = (weighing.yardstick(), weighing.mover);
    let trails = |rival: &Weight<G::Move>| {
        best.chances[mover] - rival.chances[mover] - errors * rival.noise >= by
    };
    let mut rivals = weighing.also_ran();
    rivals.retain(|rival| !G::alike(rival, &best.moves));
    let mut obvious = G::greedy(&view);
    obvious.truncate(if G::HAS_SECRETS { 1 } else { obvious.len() });
    let is_clear = best.chances[mover] >= LEAST_CHANCE
        && !rivals.is_empty()
        && rivals.iter().chain([&obvious]).all(|rival| trails(&weighing.glance(rival)));
    is_clear.then_some(best.moves)
}

struct Coach<'a, G: Studied> {
    view: &'a G::View,
    weighing: Weighing<'a, G>,
}

impl<'a, G: Studied> Coach<'a, G> {
    fn new(record: &Record<G>, view: &'a G::View, effort: Effort) -> Option<Self> {
        Some(Self { view, weighing: Weighing::new(record, view, effort)? })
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
            let planned =
                || after.candidates(1, Breadth::Any, &mut Random::new(0)).into_iter().next();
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
        let reason = |moves| G::compare(self.view, moves, best).contrast(Against::Best, false);
        title(one) == title(other) && reason(one) == reason(other)
    }

    fn rater(&self) -> Rater<'_, G> {
        Rater { view: self.view, weighing: &self.weighing }
    }
}

/// The chances in a view whose owner is not to move.
fn onlookers_chances<G: Studied>(record: &Record<G>, view: &G::View) -> Vec<f32> {
    let mut random = Random::new(record.moves().len() as u64);
    let world = G::sample(view, &mut random);
    let forecast = |_| {
        let mut world = G::imagine(view, &mut random);
        crate::luck::play_chance(&mut world, &mut random);
        world.play_to_forecast(&mut random);
        world.forecast().win_chances
    };
    let forecasts: Vec<_> = (0..G::LUCK_SAMPLES).map(forecast).collect();
    let chances = BySeat::from_fn(|seat| mean(forecasts.iter().map(|chances| chances[seat])));
    rounded(&world, Sureness::at::<G>(record.header()).calibrated(chances))
}
