//! Paired trials: turns are played out in the same worlds with the same luck, so that the
//! differences between them have little noise. A player's search and the coach both compare turns
//! this way. They differ in when they stop: the one by its budget, the other once a grade is sure.

use cairn_core::{Next, Random, Seat};

use crate::{Forecast, Playable, Tree};

/// A playout's first step has less luck in it, and its last less of the net's error. In a player's
/// search the last has this share of the worth.
const LATE_SHARE: f32 = 0.5;

/// A world and its luck, which every turn under trial meets.
pub struct Round<G> {
    pub world: G,
    pub luck: Random,
}

impl<G: Playable> Round<G> {
    pub fn draw(view: &G::View, random: &mut Random) -> Self {
        Self { world: G::imagine(view, random), luck: Random::new(random.next_u64()) }
    }
}

/// A turn, and how its playouts went.
pub struct Trial<G: Playable> {
    pub turn: Vec<G::Move>,
    /// One for each round that it has run.
    pub outcomes: Vec<Forecast>,
    horizon: u32,
    tree: Option<G::Tree>,
    total_worth: f32,
}

impl<G: Playable> Trial<G> {
    /// Each playout goes on for `horizon` steps after the turn.
    pub fn new(turn: Vec<G::Move>, horizon: u32) -> Self {
        Self { turn, outcomes: Vec::new(), horizon, tree: None, total_worth: 0.0 }
    }

    /// As in a player's search, where its [worth](Self::worth) starts from the net's hunch in `world`,
    /// and its later playouts learn from the earlier ones. They play better, but their spread no
    /// longer tells how sure their mean is.
    pub(crate) fn in_search(self, world: &G) -> Self {
        Self { tree: Some(G::Tree::default()), total_worth: world.hunch(&self.turn), ..self }
    }

    pub fn run(&mut self, round: &Round<G>, mover: Seat) {
        let (mut game, mut luck) = (round.world.clone(), round.luck.clone());
        self.turn.iter().for_each(|&mv| game.apply(mv));
        if let Some(tree) = &mut self.tree {
            tree.descend(&mut game, &mut luck);
        }
        let mut early = None;
        for step in 0..self.horizon {
            if game.next() != Next::Over {
                if step == 1 && self.tree.is_some() {
                    early = Some(game.forecast().worth(game.players(), mover, G::POINT_WORTH));
                }
                game.play_on(&mut luck);
            }
        }
        let mut outcome = game.forecast();
        if let Some(tree) = &mut self.tree {
            outcome = tree.learn(outcome, game.players());
        }
        let worth = outcome.worth(game.players(), mover, G::POINT_WORTH);
        self.total_worth += early.map_or(worth, |early: f32| early + LATE_SHARE * (worth - early));
        self.outcomes.push(outcome);
    }

    /// The mean [worth](Forecast::worth) of its outcomes to the mover.
    pub(crate) fn worth(&self) -> f32 {
        self.total_worth / self.outcomes.len() as f32
    }

    /// How far its worth may still move, for what its tree has yet to find.
    pub(crate) fn doubt(&self) -> f32 {
        self.tree.as_ref().map_or(0.0, Tree::doubt) / (self.outcomes.len() as f32).sqrt()
    }

    /// By how much it leads `other` in a `figure`, over the first `rounds`.
    pub fn lead_over(&self, other: &Self, rounds: usize, figure: impl Fn(&Forecast) -> f32) -> Gap {
        let pairs = self.outcomes.iter().zip(&other.outcomes).take(rounds);
        Gap::of(pairs.map(|(own, other)| figure(own) - figure(other)))
    }
}

/// The mean of some paired differences, and its standard error.
pub struct Gap {
    pub mean: f32,
    pub noise: f32,
}

impl Gap {
    pub fn of(differences: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let (count, middle) = (differences.len() as f32, mean(differences.clone()));
        let variance = mean(differences.map(|one| (one - middle) * (one - middle)));
        Self { mean: middle, noise: (variance / (count - 1.0).max(1.0)).sqrt() }
    }

    /// Whether it is more than so many standard errors, either way.
    pub fn exceeds(&self, errors: f32) -> bool {
        self.mean.abs() > errors * self.noise
    }
}

/// Nought, if there are no values.
pub fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}
