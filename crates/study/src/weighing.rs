//! Weighs turns against each other. The coach's own candidates race first, and their winner is the
//! yardstick. Every other turn is then tried in the same worlds with the same luck, and is given
//! the yardstick's figures plus the difference. So no turn's figures depend on which others were
//! asked about, and a hint, an analysis and a review agree.

use cairn_bots::Forecast;
use cairn_bots::for_study::Trial;
use cairn_core::{BySeat, Random, Seat};

use crate::{Grade, Studied};

/// How many candidates stay after each heat. Each heat doubles the rounds.
const FIELDS: [usize; 4] = [5, 3, 2, 1];
/// A duel doubles its rounds, from the second heat's, until its grade is sure or this often.
const DUEL_DOUBLINGS: usize = 5;
/// An error gets at least so many, however sure it seems sooner.
const ERROR_DOUBLINGS: usize = 3;
/// A grade is sure once it is the same this many standard errors either way.
const SURE: f32 = 2.5;
/// A loss is an error only if it would be one with this many standard errors less.
const NOISE: f32 = 1.5;

/// A fixed amount of work.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub candidates: usize,
    /// How often each is tried in the first heat.
    pub rounds: usize,
}

impl Effort {
    #[must_use]
    pub const fn times(self, factor: usize) -> Self {
        Self { rounds: self.rounds * factor, ..self }
    }
}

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

struct Entry<G: Studied> {
    moves: Vec<G::Move>,
    trial: Trial<G>,
    /// One for each round.
    tries: Vec<Forecast>,
}

pub(crate) struct Weighing<'a, G: Studied> {
    view: &'a G::View,
    /// Any world of the view.
    pub(crate) world: G,
    pub(crate) mover: Seat,
    effort: Effort,
    random: Random,
    /// A world and its luck for each round so far.
    rounds: Vec<(G, Random)>,
    /// The yardstick first, then the other candidates as they placed.
    entries: Vec<Entry<G>>,
    /// The rounds that the yardstick's own figures rest on.
    base_rounds: usize,
}

impl<'a, G: Studied> Weighing<'a, G> {
    /// Runs the race, if a seat is next. `view` must be that seat's.
    pub(crate) fn new(view: &'a G::View, effort: Effort, seed: u64) -> Option<Self> {
        let mut random = Random::new(seed | (effort.rounds as u64) << 32);
        let world = G::sample(view, &mut random);
        let mover = world.next().seat()?;
        let mut turns = world.contenders(effort.candidates, &mut random);
        turns.splice(..0, world.solved_turn());
        let (rounds, entries) = (Vec::new(), Vec::new());
        let mut weighing =
            Self { view, world, mover, effort, random, rounds, entries, base_rounds: 0 };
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
        let known = self.entries.iter().position(|entry| after(&entry.moves) == position);
        known.unwrap_or_else(|| {
            let trial = Trial::new(moves.clone(), self.world.horizon());
            self.entries.push(Entry { trial, moves, tries: Vec::new() });
            self.entries.len() - 1
        })
    }

    fn race(&mut self) {
        let mut field = self.entries.len();
        for (heat, staying) in FIELDS.into_iter().enumerate() {
            let rounds = self.effort.rounds << heat;
            (0..field).for_each(|place| self.run(place, rounds));
            let mover = self.mover;
            let players = self.world.players().get();
            let worth = |entry: &Entry<G>| {
                let worth = |tried: &Forecast| {
                    tried.win_chances[mover] + G::POINT_WORTH * lead(tried, players, mover)
                };
                mean(entry.tries.iter().map(worth))
            };
            self.entries[..field].sort_by(|one, other| worth(other).total_cmp(&worth(one)));
            field = field.min(staying);
            self.base_rounds = rounds;
            // One that trails clearly needs no further heat.
            while heat > 0 && field > 1 && self.gap(field - 1, rounds).is_clear() {
                field -= 1;
            }
            if heat > 0 && field == 1 {
                break;
            }
        }
    }

    fn run(&mut self, place: usize, rounds: usize) {
        while self.rounds.len() < rounds {
            let world = G::imagine(self.view, &mut self.random);
            self.rounds.push((world, Random::new(self.random.next_u64())));
        }
        let entry = &mut self.entries[place];
        for (world, luck) in self.rounds[..rounds].iter().skip(entry.tries.len()) {
            entry.tries.push(entry.trial.run(world, self.mover, luck.clone()));
        }
    }

    /// How far the mover's chance falls short of the yardstick's over the first `rounds`.
    fn gap(&self, place: usize, rounds: usize) -> Gap {
        let pairs = self.entries[0].tries.iter().zip(&self.entries[place].tries).take(rounds);
        Gap::of(
            pairs.map(|(one, other)| one.win_chances[self.mover] - other.win_chances[self.mover]),
        )
    }

    fn weight(&self, place: usize, rounds: usize) -> Weight<G::Move> {
        let figure = |read: &dyn Fn(&Forecast) -> f32| {
            let over =
                |place: usize, rounds| mean(self.entries[place].tries[..rounds].iter().map(read));
            over(0, self.base_rounds) + (over(place, rounds) - over(0, rounds))
        };
        let chance = |seat| figure(&|tried| tried.win_chances[seat]).clamp(0.0, 1.0);
        Weight {
            moves: self.entries[place].moves.clone(),
            chances: G::calibrated(BySeat::from_fn(chance)),
            lead: figure(&|tried| lead(tried, self.world.players().get(), self.mover)),
            noise: self.gap(place, rounds).noise,
        }
    }

    /// The winner of the race.
    pub(crate) fn yardstick(&self) -> Weight<G::Move> {
        self.weight(0, self.base_rounds)
    }

    /// The other candidates, the more promising first.
    pub(crate) fn also_ran(&self) -> Vec<Vec<G::Move>> {
        let outsiders = self.world.candidates(self.effort.candidates, &mut Random::new(0));
        self.entries[1..].iter().map(|entry| entry.moves.clone()).chain(outsiders).collect()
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
}

#[cfg(feature = "lab")]
impl<G: Studied> Weighing<'_, G> {
    /// `moves` by the rounds that it lasted in the race, or else after one heat.
    pub(crate) fn glance(&mut self, moves: &[G::Move]) -> Weight<G::Move> {
        let place = self.enter(moves.to_vec());
        self.run(place, self.effort.rounds);
        self.weight(place, self.entries[place].tries.len())
    }
}

/// The mean of some paired differences, and its standard error.
pub(crate) struct Gap {
    pub(crate) mean: f32,
    pub(crate) noise: f32,
}

impl Gap {
    pub(crate) fn of(differences: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let (count, middle) = (differences.len() as f32, mean(differences.clone()));
        let variance = mean(differences.map(|one| (one - middle) * (one - middle)));
        Self { mean: middle, noise: (variance / (count - 1.0).max(1.0)).sqrt() }
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.mean.abs() > SURE * self.noise
    }
}

pub(crate) fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}

fn lead(forecast: &Forecast, players: usize, seat: Seat) -> f32 {
    let rivals = Seat::ALL.into_iter().take(players).filter(|&rival| rival != seat);
    forecast.points[seat] - rivals.map(|rival| forecast.points[rival]).fold(f32::MIN, f32::max)
}
