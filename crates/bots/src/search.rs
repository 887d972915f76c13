//! A race between whole turns. Each round samples a world and its luck, and plays every turn that
//! is still running on in it. The field narrows as the budget goes, so that most playouts go to
//! the turns that are hard to tell apart.

use cairn_core::{BySeat, Game, Next, Random, Seat};

use crate::limit::Budget;
use crate::tree::Lookahead;
use crate::{Forecast, Level, Limit, Playable};

/// Rounds before any turn is dropped for trailing.
const MIN_ROUNDS: usize = 12;
/// A turn that trails the leader by this many standard errors is dropped.
const CLEAR_LEAD: f32 = 3.0;
/// So is one that can hardly be better than the leader by more than this, in win chance.
const NEGLIGIBLE_GAIN: f32 = 0.001;
/// The share of the budget after which only the finalists run.
const NARROWING_SHARE: f64 = 0.7;

type Turn<G> = Vec<<G as Game>::Move>;
type Plant<G> = fn() -> Box<dyn Lookahead<G>>;

/// The turn that a search chose. Where several search one position, each with a generator of its
/// own, the turn to play is the one whose margins add up to most.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// Empty if no seat is next.
    pub turn: Vec<M>,
    /// Its lead over the runner-up, in about win chance.
    pub margin: f32,
}

/// A way to search.
pub(crate) struct Method<G: Playable> {
    pub(crate) level: Level,
    pub(crate) candidates: fn(&G, usize, &mut Random) -> Vec<Turn<G>>,
    pub(crate) imagine: fn(&G::View, &mut Random) -> G,
    pub(crate) play_on: fn(&mut G, &mut Random) -> u32,
    pub(crate) forecast: fn(&G) -> Forecast,
    /// Without it, no tree is grown.
    pub(crate) lookahead: Option<Plant<G>>,
}

impl<G: Playable> Method<G> {
    pub(crate) fn of(level: Level) -> Self {
        Self {
            level,
            candidates: G::contenders,
            imagine: G::imagine,
            play_on: G::play_on,
            forecast: G::forecast,
            lookahead: Some(G::lookahead),
        }
    }

    /// Empty if no seat is next.
    pub(crate) fn best_turn(
        self,
        view: &G::View,
        limit: Limit,
        random: &mut Random,
    ) -> Vec<G::Move> {
        self.choose(view, limit, random).turn
    }

    pub(crate) fn choose(
        self,
        view: &G::View,
        limit: Limit,
        random: &mut Random,
    ) -> Choice<G::Move> {
        /// For a turn that was left alone in the race.
        const CLEAR_MARGIN: f32 = 0.02;
        let budget = Budget::start(limit, self.level.playouts);
        let world = G::sample(view, random);
        let Some(mover) = world.next().seat() else {
            return Choice { turn: Vec::new(), margin: 0.0 };
        };
        let turns = (self.candidates)(&world, self.level.candidates, random);
        let mut runners: Vec<_> = turns.into_iter().map(Runner::new).collect();
        if runners.len() > 1 {
            runners = Race { view, mover, method: self, budget, places: 1 }.run(runners, random);
        }
        let margin =
            runners.get(1).map_or(CLEAR_MARGIN, |second| runners[0].worth() - second.worth());
        Choice {
            turn: runners.into_iter().next().map(|runner| runner.turn).unwrap_or_default(),
            margin,
        }
    }

    fn play_out(&self, game: &mut G, luck: &mut Random) -> Forecast {
        for _ in 0..self.level.horizon {
            if game.next() == Next::Over {
                break;
            }
            (self.play_on)(game, luck);
        }
        if game.next() == Next::Over { Forecast::of_result(game) } else { (self.forecast)(game) }
    }
}

/// A candidate turn, and how its playouts went.
pub(crate) struct Runner<G: Playable> {
    pub(crate) turn: Vec<G::Move>,
    /// It runs to the end, however it does.
    pub(crate) protected: bool,
    tree: Option<Box<dyn Lookahead<G>>>,
    worths: Vec<f32>,
    total_worth: f32,
    total_chances: BySeat<f32>,
    misjudgement: f32,
}

impl<G: Playable> Runner<G> {
    pub(crate) fn new(turn: Vec<G::Move>) -> Self {
        Self {
            turn,
            protected: false,
            tree: None,
            worths: Vec::new(),
            total_worth: 0.0,
            total_chances: BySeat::default(),
            misjudgement: 0.0,
        }
    }

    pub(crate) fn win_chance(&self, seat: Seat) -> f32 {
        G::calibrated(BySeat::from_fn(|seat| self.total_chances[seat] / self.worths.len() as f32))
            [seat]
    }

    fn worth(&self) -> f32 {
        self.total_worth / self.worths.len() as f32 + self.misjudgement
    }

    pub(crate) fn run(
        &mut self,
        world: &G,
        mover: Seat,
        method: &Method<G>,
        mut luck: Random,
    ) -> Forecast {
        let mut game = world.clone();
        self.turn.iter().for_each(|&mv| game.apply(mv));
        if let Some(plant) = method.lookahead {
            self.tree.get_or_insert_with(plant).descend(&mut game, &mut luck);
        }
        let mut forecast = method.play_out(&mut game, &mut luck);
        if let Some(tree) = &mut self.tree {
            forecast = tree.learn(forecast, game.players());
        }
        let worth = forecast.worths::<G>(game.players())[mover];
        self.worths.push(worth);
        self.total_worth += worth;
        for seat in game.players().seats() {
            self.total_chances[seat] += forecast.win_chances[seat];
        }
        forecast
    }

    /// Compares round by round, since both met the same luck.
    fn clearly_trails(&self, leader: &Self) -> bool {
        let rounds = self.worths.len() as f32;
        let mean = (leader.total_worth - self.total_worth) / rounds;
        let gaps = leader.worths.iter().zip(&self.worths).map(|(ahead, behind)| ahead - behind);
        let variance = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() / (rounds - 1.0);
        leader.worth() - self.worth() + NEGLIGIBLE_GAIN >= CLEAR_LEAD * (variance / rounds).sqrt()
    }
}

pub(crate) struct Race<'a, G: Playable> {
    pub(crate) view: &'a G::View,
    pub(crate) mover: Seat,
    pub(crate) method: Method<G>,
    pub(crate) budget: Budget<'a>,
    /// How many turns must be told apart, beside the protected ones.
    pub(crate) places: usize,
}

impl<G: Playable> Race<'_, G> {
    /// Those of `runners` that lasted, the best first.
    pub(crate) fn run(&self, mut runners: Vec<Runner<G>>, random: &mut Random) -> Vec<Runner<G>> {
        for runner in &mut runners {
            runner.misjudgement = self.method.level.error * (2.0 * random.fraction() - 1.0);
        }
        let starters = runners.len();
        let mut playouts = 0;
        for round in 1.. {
            let world = (self.method.imagine)(self.view, random);
            let luck = Random::new(random.next_u64());
            for runner in &mut runners {
                runner.run(&world, self.mover, &self.method, luck.clone());
            }
            playouts += runners.len() as u32;
            runners.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
            let spent = self.budget.spent(playouts);
            self.narrow(&mut runners, field(starters, spent), round);
            if spent >= 1.0 || runners.len() == 1 && !runners[0].protected && self.places == 1 {
                break;
            }
        }
        runners
    }

    fn narrow(&self, runners: &mut Vec<Runner<G>>, field: usize, round: usize) {
        // Testing at ever longer intervals keeps its cost, and its false alarms, low.
        let test = round.is_multiple_of(MIN_ROUNDS) && (round / MIN_ROUNDS).count_ones() <= 2;
        for place in (self.places..runners.len()).rev() {
            let runner = &runners[place];
            if !runner.protected && (place >= field || test && runner.clearly_trails(&runners[0])) {
                runners.remove(place);
            }
        }
    }
}

/// How many turns may still run: as in successive halving, their number falls by the same factor
/// in each equal part of the budget, down to two.
fn field(starters: usize, spent: f64) -> usize {
    let cut = |field: &usize| (*field > 2).then(|| (field * 2).div_ceil(3));
    let fields = std::iter::successors(Some(starters), cut);
    let cuts = fields.clone().count() - 1;
    fields
        .take(1 + (spent / NARROWING_SHARE * cuts as f64).min(cuts as f64) as usize)
        .last()
        .unwrap_or(2)
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn the_field_narrows_to_two_before_the_budget_ends() {
        let fields = [0.0, 0.2, 0.4, 0.6, 0.7, 5.0].map(|spent| field(8, spent));
        assert_eq!(fields, [8, 6, 4, 3, 2, 2]);
        assert_eq!(field(1, 0.5), 1);
    }
}
