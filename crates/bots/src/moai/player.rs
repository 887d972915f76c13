//! Moai on the shared search. A move can uncover a secret, so each "turn" is a single move.

use cairn_core::{Bot, BySeat, Game, Message, Next, Random, Seat};
use cairn_moai::{Moai, Move, Phase, Position, View};

use super::net::SHIPPED;
use super::policy::{Rater, Ratings, expected_points, play_round};
use super::situation::{Situation, rounds_to_come};
use super::{greedy, reason};
use crate::forecast::shares;
use crate::search::Method;
use crate::{Forecast, Level, Limit, Manner, Playable};

/// For each candidate that a level may weigh, it looks this much further down the net's likings.
pub(super) const LOGIT_MARGIN_PER_CANDIDATE: f32 = 0.6;
/// Among so many evenly drawn worlds it picks one to play out in.
const GUESSES: usize = 6;

impl Playable for Moai {
    const POINT_WORTH: f32 = 0.005;

    fn greedy(view: &View) -> Vec<Move> {
        greedy::greedy(view).into_iter().collect()
    }

    fn level(bot: Bot) -> Level {
        match bot {
            Bot::Easy => Level { candidates: 14, playouts: 0, horizon: 1, error: 1.0 },
            Bot::Medium => Level { candidates: 5, playouts: 0, horizon: 1, error: 0.3 },
            Bot::Hard => Level { candidates: 3, playouts: 12, horizon: 1, error: 0.0 },
            _ => Level { candidates: 5, playouts: 400, horizon: 2, error: 0.0 },
        }
    }

    fn imagine(view: &View, random: &mut Random) -> Self {
        imagine_bids(&*SHIPPED, view, likely_world(view, random), random)
    }

    fn candidates(&self, count: usize, random: &mut Random) -> Vec<Vec<Move>> {
        turns(&*SHIPPED, self.position(), count, f32::INFINITY, |_| true, random)
    }

    fn contenders(&self, count: usize, random: &mut Random) -> Vec<Vec<Move>> {
        shortlist(self, count, |_| true, random)
    }

    fn search(view: &View, bot: Bot, limit: Limit, random: &mut Random) -> Vec<Move> {
        if matches!(bot, Bot::Easy | Bot::Medium) {
            return Manner::of_level::<Self>(bot).think::<Self>(view, limit, random);
        }
        think_among(Self::contenders, view, bot, limit, random)
    }

    fn apply(&mut self, mv: Move) {
        self.position_for_playout().play_unchecked(mv);
    }

    /// The rest of the round, since the judge knows only the starts of rounds.
    fn play_on(&mut self, random: &mut Random) -> u32 {
        play_round_by(&*SHIPPED, self, random)
    }

    fn forecast(&self) -> Forecast {
        let points = expected_points(&*SHIPPED, self.position());
        Forecast::from_points(self.players(), points, spread(self.position()))
    }

    fn calibrated(win_chances: BySeat<f32>) -> BySeat<f32> {
        let odds = BySeat::from_fn(|seat| tempered(win_chances[seat]));
        let total: f32 = Seat::ALL.into_iter().map(|seat| odds[seat]).sum();
        BySeat::from_fn(|seat| odds[seat] / total)
    }

    fn reason(&self, turn: &[Move]) -> Message {
        let seat = self.next().seat().unwrap_or_default();
        reason::reason(self.position(), seat, turn.first().copied().unwrap_or(Move::Pass))
    }
}

/// A view draws secrets evenly, but rivals do not place their workers so. Of several such worlds,
/// this draws one by how much each looks like good play.
fn likely_world(view: &View, random: &mut Random) -> Moai {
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
pub(super) fn imagine_bids(
    net: &impl Rater,
    view: &View,
    mut world: Moai,
    random: &mut Random,
) -> Moai {
    let position = world.position_for_playout();
    for seat in position.seats() {
        if view.has_sealed_bid(seat) && view.viewer() != Some(seat) {
            let mut ratings = Ratings::default();
            if let Move::Bid(cards) = playout_move(net, &mut ratings, position, seat, random) {
                position.suppose_bid(seat, cards);
            }
        }
    }
    world
}

pub(super) fn play_round_by(net: &impl Rater, world: &mut Moai, random: &mut Random) -> u32 {
    let mut bluffs = Random::new(random.next_u64());
    let mut ratings = Ratings::default();
    play_round(world.position_for_playout(), random, |position, seat| {
        playout_move(net, &mut ratings, position, seat, &mut bluffs)
    })
}

/// To the power of 5/8, since rivals are more predictable in playouts than real ones. Roots, unlike
/// powers, give the same bits on every platform.
fn tempered(chance: f32) -> f32 {
    chance.sqrt() * chance.sqrt().sqrt().sqrt()
}

/// The lead in expected points that makes a seat e times as likely to win, fitted to self-play.
fn spread(position: &Position) -> f32 {
    let island = position.island();
    let at_the_end = if island.players.get() == 2 { 1.5 } else { 2.9 };
    at_the_end + 0.65 * rounds_to_come(island)
}

/// The net's favourite, but a bid by its odds: a bid that could be foreseen would be outbid.
fn playout_move(
    net: &impl Rater,
    ratings: &mut Ratings,
    position: &Position,
    seat: Seat,
    random: &mut Random,
) -> Move {
    ratings.rate(net, position, seat);
    match position.island().phase {
        Phase::Bid { .. } => ratings.options[ratings.draw(random)],
        _ => ratings.favourite(),
    }
}

/// Leaves out the moves that the net likes far less, so that a clear decision takes no time.
pub(super) fn shortlist(
    world: &Moai,
    count: usize,
    allows: impl Fn(Move) -> bool,
    random: &mut Random,
) -> Vec<Vec<Move>> {
    turns(
        &*SHIPPED,
        world.position(),
        count,
        LOGIT_MARGIN_PER_CANDIDATE * count as f32,
        allows,
        random,
    )
}

/// The `count` best-liked moves within `margin` of the favourite.
pub(super) fn turns(
    net: &impl Rater,
    position: &Position,
    count: usize,
    margin: f32,
    allows: impl Fn(Move) -> bool,
    random: &mut Random,
) -> Vec<Vec<Move>> {
    let Next::Seat(seat) = position.next() else { return Vec::new() };
    let mut ratings = Ratings::default();
    ratings.rate(net, position, seat);
    ratings.keep(allows);
    let mut rated: Vec<(Move, f32)> = ratings.options.into_iter().zip(ratings.logits).collect();
    // Otherwise a tie between rivals would always go the same seat's way.
    random.shuffle(&mut rated);
    rated.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let floor = rated.first().map_or(0.0, |(_, logit)| logit - margin);
    let liked = rated.into_iter().take_while(|&(_, logit)| logit >= floor);
    liked.take(count).map(|(mv, _)| vec![mv]).collect()
}

/// Finds up to so many candidates in a sampled world.
pub(super) type Shortlist = fn(&Moai, usize, &mut Random) -> Vec<Vec<Move>>;

/// The move that a level picks among `candidates`.
pub(super) fn think_among(
    candidates: Shortlist,
    view: &View,
    level: Bot,
    limit: Limit,
    random: &mut Random,
) -> Vec<Move> {
    Method { candidates, ..Method::of(Moai::level(level)) }.best_turn(view, limit, random)
}
