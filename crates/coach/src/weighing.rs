//! Weighs turns against each other. The coach's own candidates race first, and their winner is the
//! yardstick. Every other turn is then tried in the same worlds with the same luck, and is given
//! the yardstick's figures plus the difference. So no turn's figures depend on which others were
//! asked about, and a hint, an analysis and a review agree.

use cairn_bots::trial::{Gap, Round, Trial, mean};
use cairn_bots::{Breadth, Forecast};
use cairn_core::{BySeat, Random, Record, Seat};

use crate::sureness::{Sureness, allowing_for_slips};
use crate::{Effort, Grade, Studied};

/// How many candidates stay after each heat. Each heat doubles the rounds.
const FIELDS: [usize; 4] = [5, 3, 2, 1];
/// A duel doubles its rounds, from the second heat's, until its grade is sure or this often.
const DUEL_DOUBLINGS: usize = 5;
/// An error gets at least so many, however sure it seems sooner.
const ERROR_DOUBLINGS: usize = 3;
/// A grade is sure once it is the same this many standard errors either way.
pub(crate) const SURE: f32 = 2.5;
/// A loss is an error only if it would be one with this many standard errors less.
const NOISE: f32 = 1.5;

/// What the search makes of a turn.
#[derive(Clone, Debug)]
pub(crate) struct Weight<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) chances: BySeat<f32>,
    /// The mover's expected final points ahead of the strongest rival.
    pub(crate) lead: f32,
    /// The standard error of the mover's chance against the yardstick's.
    pub(crate) noise: f32,
}

pub(crate) struct Weighing<'a, G: Studied> {
    view: &'a G::View,
    /// Any world of the view.
    pub(crate) world: G,
    pub(crate) mover: Seat,
    effort: Effort,
    sureness: Sureness,
    random: Random,
    rounds: Vec<Round<G>>,
    /// The yardstick first, then the other candidates as they placed.
    trials: Vec<Trial<G>>,
    /// The rounds that the yardstick's own figures rest on.
    base_rounds: usize,
}

impl<'a, G: Studied> Weighing<'a, G> {
    /// Runs the race, if a seat is next after `record`. `view` must be that seat's.
    pub(crate) fn new(record: &Record<G>, view: &'a G::View, effort: Effort) -> Option<Self> {
        let (seed, sureness) = (record.moves().len() as u64, Sureness::at::<G>(record.header()));
        let mut random = Random::new(seed | (effort.rounds as u64) << 32);
        let world = G::sample(view, &mut random);
        let mover = world.next().seat()?;
        let mut turns = world.candidates(effort.candidates, Breadth::Promising, &mut random);
        turns.splice(..0, world.solved_turn());
        let (rounds, trials) = (Vec::new(), Vec::new());
        let mut weighing =
            Self { view, world, mover, effort, sureness, random, rounds, trials, base_rounds: 0 };
        for turn in turns {
            weighing.enter(turn);
        }
        weighing.race();
        Some(weighing)
    }

    /// The place of `moves`, which must be legal, or of a turn that leads to the same position.
    fn enter(&mut self, moves: Vec<G::Move>) -> usize {
        let after = |moves: &[G::Move]| {
            let mut world = self.world.clone();
            moves.iter().for_each(|&mv| world.apply(mv));
            world
        };
        let position = after(&moves);
        let known = self.trials.iter().position(|trial| after(&trial.turn) == position);
        known.unwrap_or_else(|| {
            self.trials.push(Trial::new(moves, self.world.horizon()));
            self.trials.len() - 1
        })
    }

    fn race(&mut self) {
        let mut field = self.trials.len();
        for (heat, staying) in FIELDS.into_iter().enumerate() {
            let rounds = self.effort.rounds << heat;
            (0..field).for_each(|place| self.run(place, rounds));
            let (mover, players) = (self.mover, self.world.players());
            let worth = |trial: &Trial<G>| {
                mean(trial.outcomes.iter().map(|tried| tried.worth(players, mover, G::POINT_WORTH)))
            };
            self.trials[..field].sort_by(|one, other| worth(other).total_cmp(&worth(one)));
            field = field.min(staying);
            self.base_rounds = rounds;
            // One that trails clearly needs no further heat.
            while heat > 0 && field > 1 && self.gap(field - 1, rounds).exceeds(SURE) {
                field -= 1;
            }
            if heat > 0 && field == 1 {
                break;
            }
        }
    }

    fn run(&mut self, place: usize, rounds: usize) {
        while self.rounds.len() < rounds {
            self.rounds.push(Round::draw(self.view, &mut self.random));
        }
        let trial = &mut self.trials[place];
        let known = trial.outcomes.len();
        self.rounds[..rounds].iter().skip(known).for_each(|round| trial.run(round, self.mover));
        if G::ENDS_ALIKE && self.world.ending(&trial.turn).is_none() {
            for outcome in &mut trial.outcomes[known..] {
                *outcome = allowing_for_slips(&self.world, *outcome);
            }
        }
    }

    /// How far the mover's chance falls short of the yardstick's over the first `rounds`.
    fn gap(&self, place: usize, rounds: usize) -> Gap {
        self.trials[0].lead_over(&self.trials[place], rounds, |tried| tried.win_chances[self.mover])
    }

    fn weight(&self, place: usize, rounds: usize) -> Weight<G::Move> {
        let figure = |read: &dyn Fn(&Forecast) -> f32| {
            let over =
                |place: usize, rounds| mean(self.trials[place].outcomes[..rounds].iter().map(read));
            over(0, self.base_rounds) + (over(place, rounds) - over(0, rounds))
        };
        let chance = |seat| figure(&|tried| tried.win_chances[seat]).clamp(0.0, 1.0);
        Weight {
            moves: self.trials[place].turn.clone(),
            chances: self.sureness.calibrated(BySeat::from_fn(chance)),
            lead: figure(&|tried| tried.lead(self.world.players(), self.mover)),
            noise: self.gap(place, rounds).noise,
        }
    }

    /// The winner of the race.
    pub(crate) fn yardstick(&self) -> Weight<G::Move> {
        self.weight(0, self.base_rounds)
    }

    /// The other candidates, the more promising first.
    pub(crate) fn also_ran(&self) -> Vec<Vec<G::Move>> {
        let outsiders =
            self.world.candidates(self.effort.candidates, Breadth::Any, &mut Random::new(0));
        self.trials[1..].iter().map(|trial| trial.turn.clone()).chain(outsiders).collect()
    }

    /// Tries `moves`, which must be legal, against the yardstick until its grade is sure.
    pub(crate) fn duel(&mut self, moves: &[G::Move]) -> Weight<G::Move> {
        let (place, best) = (self.enter(moves.to_vec()), self.yardstick());
        let mut weight = best.clone();
        for doubling in (1..=DUEL_DOUBLINGS).filter(|_| place > 0) {
            let rounds = self.effort.rounds << doubling;
            self.run(0, rounds);
            self.run(place, rounds);
            weight = self.weight(place, rounds);
            let loss = best.chances[self.mover] - weight.chances[self.mover];
            let [least, most] = [-SURE, SURE].map(|by| Grade::of_loss(loss + by * weight.noise));
            if least == most && (!least.is_error() || doubling >= ERROR_DOUBLINGS) {
                break;
            }
        }
        Weight { moves: moves.to_vec(), ..weight }
    }

    /// How much win chance `weight` has over the best candidate that is unlike it.
    pub(crate) fn edge_of(&self, weight: &Weight<G::Move>) -> f32 {
        let other = self.trials.iter().position(|trial| !G::alike(&trial.turn, &weight.moves));
        other.map_or(0.0, |place| {
            let other = self.weight(place, self.trials[place].outcomes.len());
            (weight.chances[self.mover] - other.chances[self.mover]).max(0.0)
        })
    }

    /// Whether `one` is to be preferred to `other`.
    pub(crate) fn is_better(&self, one: &Weight<G::Move>, other: &Weight<G::Move>) -> bool {
        let gain = one.chances[self.mover] - other.chances[self.mover];
        gain + G::POINT_WORTH * (one.lead - other.lead) > 0.0
    }

    pub(crate) fn grade(&self, weight: &Weight<G::Move>) -> Grade {
        let best = self.yardstick();
        if !self.is_better(&best, weight) {
            return Grade::Best;
        }
        let loss = best.chances[self.mover] - weight.chances[self.mover];
        let is_sure = Grade::of_loss(loss - NOISE * weight.noise).is_error();
        if is_sure { Grade::of_loss(loss) } else { Grade::Good }
    }

    /// `moves` by the rounds that it lasted in the race, or else after one heat.
    pub(crate) fn glance(&mut self, moves: &[G::Move]) -> Weight<G::Move> {
        let place = self.enter(moves.to_vec());
        self.run(place, self.effort.rounds);
        self.weight(place, self.trials[place].outcomes.len())
    }
}
