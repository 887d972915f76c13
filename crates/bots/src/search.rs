//! A race between whole turns. Each round samples a world and its luck, and plays every turn that
//! is still running on in it. The field narrows as the budget goes, so that most playouts go to
//! the turns that are hard to tell apart.

use cairn_core::{PlayerCount, Random, Seat};

use crate::limit::Budget;
use crate::trial::{Round, Trial};
use crate::{Breadth, Limit, Playable, Search};

/// Rounds before any turn is dropped for trailing.
const MIN_ROUNDS: usize = 12;
/// A turn that trails the leader by this many standard errors, and by its [doubt](Trial::doubt), is dropped.
const CLEAR_LEAD: f32 = 3.0;
/// So is one that can hardly be better than the leader by more than this, in win chance.
const NEGLIGIBLE_GAIN: f32 = 0.001;
/// The share of the budget after which only the finalists run.
const NARROWING_SHARE: f64 = 0.7;
/// The margin of a turn that was left alone in the race.
const CLEAR_MARGIN: f32 = 0.02;

/// The turn that a search chose. Where several search one position, each with a generator of its
/// own, the turn to play is the one whose margins add up to most.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<M> {
    /// Empty if no seat is next.
    pub turn: Vec<M>,
    /// Its lead over the runner-up, in about win chance.
    pub margin: f32,
}

/// The best turn for the seat that is next, whose view this must be.
pub fn search<G: Playable>(
    view: &G::View,
    size: Search,
    limit: Limit,
    random: &mut Random,
) -> Choice<G::Move> {
    let budget = Budget::start(limit, size.playouts);
    let world = G::sample(view, random);
    let Some(mover) = world.next().seat() else { return Choice { turn: Vec::new(), margin: 0.0 } };
    let turns = world.candidates(size.candidates, Breadth::Promising, random).into_iter();
    let mut trials: Vec<_> =
        turns.map(|turn| Trial::new(turn, size.horizon).in_search(&world)).collect();
    if trials.len() > 1 {
        race::<G>(&mut trials, view, mover, &budget, random);
    }
    let margin = trials.get(1).map_or(CLEAR_MARGIN, |second| trials[0].worth() - second.worth());
    Choice { turn: trials.swap_remove(0).turn, margin }
}

/// Leaves the trials that lasted, the best first.
fn race<G: Playable>(
    trials: &mut Vec<Trial<G>>,
    view: &G::View,
    mover: Seat,
    budget: &Budget,
    random: &mut Random,
) {
    let (starters, mut playouts) = (trials.len(), 0);
    for rounds in 1_usize.. {
        let round = Round::<G>::draw(view, random);
        trials.iter_mut().for_each(|trial| trial.run(&round, mover));
        playouts += trials.len() as u32;
        trials.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
        let spent = budget.spent(playouts);
        trials.truncate(field(starters, spent));
        // Testing at ever longer intervals keeps its cost, and its false alarms, low.
        if rounds.is_multiple_of(MIN_ROUNDS) && (rounds / MIN_ROUNDS).count_ones() <= 2 {
            drop_trailing(trials, round.world.players(), mover);
        }
        if spent >= 1.0 || trials.len() == 1 {
            return;
        }
    }
}

fn drop_trailing<G: Playable>(trials: &mut Vec<Trial<G>>, players: PlayerCount, mover: Seat) {
    for place in (1..trials.len()).rev() {
        let gap = trials[0].lead_over(&trials[place], usize::MAX, |outcome| {
            outcome.worth(players, mover, G::POINT_WORTH)
        });
        if gap.mean + NEGLIGIBLE_GAIN >= CLEAR_LEAD * gap.noise + trials[place].doubt() {
            trials.remove(place);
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
