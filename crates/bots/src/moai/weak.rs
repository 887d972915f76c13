//! A weak player of Moai. At some decisions it overlooks what rivals may do and what later rounds
//! need, and goes by `greedy`'s rule of thumb: feed the clan, take wood, carve.

use cairn_core::{Game, Random, Seat};
use cairn_moai::{Card, Moai, Move, Phase, Position, View, Zone};

use super::greedy::greedy;
use super::net::Evaluator;
use super::policy::Ratings;
use crate::{Leaning, Limit, Search, search};

/// A few playouts. A weak player rises to it now and then, and at the end.
pub(super) const HARD: Search = Search { candidates: 3, playouts: 12, horizon: 1 };

/// From this weakness on, it checks no move by playouts.
const NEVER_CAREFUL: f32 = 0.1;
/// How much more it likes a move of its leaning, as a logarithm of the odds: at no weakness, and
/// more for each unit of it.
const LIKING: [f32; 2] = [2.5, 3.0];

pub(super) fn turn(
    view: &View,
    weakness: f32,
    leaning: Option<Leaning>,
    random: &mut Random,
) -> Vec<Move> {
    let world = Moai::sample(view, random);
    let (position, island) = (world.position(), view.island());
    let seat = position.next().seat().unwrap_or_default();
    let is_placed = !matches!(
        island.phase,
        Phase::Bid { .. } | Phase::Rank { .. } | Phase::Choose { .. } | Phase::Place { .. }
    );
    // The last points are in plain sight.
    if island.last_round && is_placed {
        return search::<Moai>(view, HARD, Limit::Work, random).turn;
    }
    let mut ratings = Ratings::default();
    ratings.rate(Evaluator::in_use(), position, seat);
    let favourite = ratings.favourite(position, seat);
    let leaning = leaning.filter(|_| !island.last_round);
    let liking = |mv| leaning.map_or(0.0, |leaning| liking(leaning, position, seat, mv));
    for (&mv, logit) in ratings.options.iter().zip(&mut ratings.logits) {
        *logit += (LIKING[0] + LIKING[1] * weakness) * liking(mv);
    }
    if ratings.favourite(position, seat) != favourite {
        return vec![ratings.favourite(position, seat)];
    }
    let turn = if random.fraction() < weakness {
        greedy(view).into_iter().collect()
    } else if random.fraction() * NEVER_CAREFUL > weakness {
        search::<Moai>(view, HARD, Limit::Work, random).turn
    } else if matches!(island.phase, Phase::Bid { .. }) {
        vec![ratings.options[ratings.draw(random)]]
    } else {
        vec![favourite]
    };
    // A lapse never goes against its leaning.
    if turn.iter().any(|&mv| liking(mv) < 0.0) { vec![favourite] } else { turn }
}

/// How far a move suits a leaning: about 1 if it does, and 0 if it has nothing to do with it.
fn liking(leaning: Leaning, position: &Position, seat: Seat, mv: Move) -> f32 {
    let (clan, island) = (position.clan(seat), position.island());
    let feeds = |zone| matches!(zone, Zone::Fields | Zone::Boats);
    let raids = clan.hand[Card::Raid];
    let numbered = clan.hand.count() - raids;
    match (leaning, mv) {
        (Leaning::Food, Move::Place(_, space)) => feeds(space.zone()).into(),
        (Leaning::Food, Move::Build) => 1.0,
        (Leaning::Wood, Move::Place(_, space)) => {
            (island.wood.has(space) && clan.board.at(space).count() == 0).into()
        }
        (Leaning::Statues, Move::Place(_, space)) => (space.zone() == Zone::Volcano).into(),
        (Leaning::Statues, Move::Carve(_)) => 1.0,
        (Leaning::Bids, Move::Bid(cards)) => cards.count().min(2).into(),
        (Leaning::Raids, Move::Raid(..)) => 3.0,
        // With a raid in hand it lets its food run a little short.
        (Leaning::Raids, Move::Place(strength, space)) if feeds(space.zone()) => {
            let can_raid = raids > 0 && numbered > 0;
            let is_nearly_fed = clan.board.food() + strength.get() >= clan.living();
            -1.5 * f32::from(can_raid && is_nearly_fed)
        }
        // A raid is played with a numbered card, so it keeps one.
        (Leaning::Raids, Move::Bid(cards)) if raids > 0 => {
            -1.5 * f32::from(numbered > 0 && cards.count() >= numbered)
        }
        (Leaning::Raids, Move::Birth(..)) if raids > 0 => -f32::from(numbered <= 2),
        // Face down, its weakest worker claims a wood as loudly as its strongest.
        (Leaning::Bluffs, Move::Place(strength, space)) => {
            1.5 * f32::from(strength.get() == 1 && island.wood.has(space))
        }
        _ => 0.0,
    }
}
