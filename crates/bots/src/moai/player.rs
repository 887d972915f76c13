//! What the shipped net does for a search: it guesses at secrets, plays on, and picks candidates.

use cairn_core::{Game, Next, Random, Seat};
use cairn_moai::{Moai, Move, Phase, Position, View};

use super::net::SHIPPED;
use super::policy::{Ratings, play_round};
use super::situation::{Situation, rounds_to_come};
use crate::Breadth;
use crate::forecast::shares;

/// For each candidate that a search may weigh, it looks this much further down the net's likings.
const LOGIT_MARGIN_PER_CANDIDATE: f32 = 0.6;
/// Among so many evenly drawn worlds it picks one to play out in.
const GUESSES: usize = 6;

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
        rivals.map(|rival| SHIPPED.likelihood(&Situation::new(world.position(), rival))).sum()
    };
    let mut left = random.fraction();
    let drawn = shares(worlds.iter().map(likelihood).collect()).into_iter().position(|share| {
        left -= share;
        left < 0.0
    });
    worlds[drawn.unwrap_or(0)]
}

/// The view takes a sealed bid for any handful of cards. Rivals bid better than that.
pub(super) fn imagine_bids(view: &View, mut world: Moai, random: &mut Random) -> Moai {
    let position = world.position_for_playout();
    for seat in position.seats() {
        if view.has_sealed_bid(seat) && view.viewer() != Some(seat) {
            let mut ratings = Ratings::default();
            if let Move::Bid(cards) = playout_move(&mut ratings, position, seat, random) {
                position.suppose_bid(seat, cards);
            }
        }
    }
    world
}

pub(super) fn finish_round(position: &mut Position, random: &mut Random) -> u32 {
    let mut bluffs = Random::new(random.next_u64());
    let mut ratings = Ratings::default();
    play_round(position, random, |position, seat| {
        playout_move(&mut ratings, position, seat, &mut bluffs)
    })
}

/// The lead in expected points that makes a seat e times as likely to win, fitted to self-play.
pub(super) fn spread(position: &Position) -> f32 {
    let island = position.island();
    let at_the_end = if island.players.get() == 2 { 1.5 } else { 2.9 };
    at_the_end + 0.65 * rounds_to_come(island)
}

/// The net's favourite, but a bid by its odds: a bid that could be foreseen would be outbid.
fn playout_move(
    ratings: &mut Ratings,
    position: &Position,
    seat: Seat,
    random: &mut Random,
) -> Move {
    ratings.rate(*SHIPPED, position, seat);
    match position.island().phase {
        Phase::Bid { .. } => ratings.options[ratings.draw(random)],
        _ => ratings.favourite(position, seat),
    }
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
        Breadth::Promising => LOGIT_MARGIN_PER_CANDIDATE * count as f32,
    };
    let Next::Seat(seat) = position.next() else { return Vec::new() };
    let mut ratings = Ratings::default();
    ratings.rate(*SHIPPED, position, seat);
    let mut rated: Vec<(Move, f32)> = ratings.options.into_iter().zip(ratings.logits).collect();
    // Otherwise a tie between rivals would always go the same seat's way.
    random.shuffle(&mut rated);
    rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let floor = rated.first().map_or(0.0, |(_, logit)| logit - margin);
    let liked = rated.into_iter().take_while(|&(_, logit)| logit >= floor);
    liked.take(count).map(|(mv, _)| vec![mv]).collect()
}
