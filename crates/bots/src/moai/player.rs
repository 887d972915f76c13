//! What the shipped net does for a search: it guesses at secrets, plays on, and picks candidates.

use cairn_core::{Game, Next, Random};
use cairn_moai::{Moai, Move, Phase, Position, View};

use super::net::{Evaluator, Head, POINTS_PER_LOGIT};
use super::policy::Ratings;
use super::situation::{Situation, rounds_to_come};
use crate::Breadth;
use crate::forecast::{place_at, shares};

/// How far down the net's likings a search looks, for the square of the candidates that it weighs.
/// The net is often wrong by more than a point, so a large search looks at nearly everything.
const LOGIT_MARGIN: f32 = 0.2;
/// The net's opinion of a move counts for so many playouts.
const HUNCH_PLAYOUTS: f32 = 8.0;
/// About what a point is worth to a search, in an open game.
const WORTH_PER_POINT: f32 = 0.03;
/// Among so many evenly drawn worlds it picks one to play out in.
const GUESSES: usize = 3;

/// A view draws secrets evenly, but rivals do not place their workers so. Of several such worlds,
/// this draws one by how much each looks like good play.
pub(super) fn likely_world(view: &View, random: &mut Random) -> Moai {
    let first = Moai::sample(view, random);
    let island = first.position().island();
    let is_open = island.rules.open_workers || matches!(island.phase, Phase::Bid { .. });
    let Some(viewer) = view.viewer().filter(|_| !is_open) else { return first };
    let mut worlds = vec![first];
    worlds.extend((1..GUESSES).map(|_| Moai::sample(view, random)));
    let likelihood = |world: &Moai| {
        let rivals = world.position().rivals(viewer);
        rivals
            .map(|rival| Evaluator::in_use().likelihood(&Situation::new(world.position(), rival)))
            .sum()
    };
    let drawn = place_at(random.fraction(), shares(worlds.iter().map(likelihood).collect()));
    worlds[drawn.unwrap_or(0)]
}

/// The view takes a sealed bid for any handful of cards. Rivals bid better than that.
pub(super) fn imagine_bids(view: &View, mut world: Moai, random: &mut Random) -> Moai {
    let position = world.position_for_playout();
    for seat in position.seats() {
        if view.has_sealed_bid(seat) && view.viewer() != Some(seat) {
            let mv = Ratings::default().playout_move(Evaluator::in_use(), position, seat, random);
            if let Move::Bid(cards) = mv {
                position.suppose_bid(seat, cards);
            }
        }
    }
    world
}

/// The lead in expected points that makes a seat e times as likely to win, fitted to self-play.
pub(super) fn spread(position: &Position) -> f32 {
    let island = position.island();
    let at_the_end = if island.players.get() == 2 { 1.5 } else { 2.9 };
    at_the_end + 0.65 * rounds_to_come(island)
}

/// Playouts are noisy, and the net has learnt from millions of them.
pub(super) fn hunch(position: &Position, turn: &[Move]) -> f32 {
    let Next::Seat(seat) = position.next() else { return 0.0 };
    let (head, situation) = (Head::deciding(position, seat), Situation::new(position, seat));
    let logit: f32 = Evaluator::in_use().logits(head, &situation, turn).sum();
    logit * POINTS_PER_LOGIT * WORTH_PER_POINT * HUNCH_PLAYOUTS
}

/// The `count` moves that the net likes best.
pub(super) fn candidates(
    position: &Position,
    count: usize,
    breadth: Breadth,
    random: &mut Random,
) -> Vec<Vec<Move>> {
    let margin = match breadth {
        Breadth::Any => f32::INFINITY,
        Breadth::Promising => LOGIT_MARGIN * (count * count) as f32,
    };
    let Next::Seat(seat) = position.next() else { return Vec::new() };
    let mut ratings = Ratings::default();
    ratings.rate(Evaluator::in_use(), position, seat);
    let mut rated: Vec<(Move, f32)> = ratings.options.into_iter().zip(ratings.logits).collect();
    // Otherwise a tie between rivals would always go the same seat's way.
    random.shuffle(&mut rated);
    rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let floor = rated.first().map_or(0.0, |(_, logit)| logit - margin);
    let liked = rated.into_iter().take_while(|&(_, logit)| logit >= floor);
    liked.take(count).map(|(mv, _)| vec![mv]).collect()
}
