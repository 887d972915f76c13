//! Moai on the shared search. A move can uncover a secret, so each "turn" is a single move.

use cairn_core::{Bot, BySeat, Game, Message, Next, Random, Seat};
use cairn_moai::{Moai, Move, Phase, Position, View};

use super::net::Net;
use super::policy::{Ratings, expected_points, play_round};
use super::situation::rounds_to_come;
use super::{greedy, reason};
use crate::search::Method;
use crate::{Forecast, Level, Limit, Manner, Playable};

/// For each candidate that a level may weigh, it looks this much further down the net's likings.
const LOGIT_MARGIN_PER_CANDIDATE: f32 = 0.6;
/// The power that tempers the odds of playouts, whose rivals are more predictable than real ones.
const TRUST_IN_PLAYOUTS: f32 = 0.65;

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

    /// The view takes a sealed bid for any handful of cards. Rivals bid better than that.
    fn imagine(view: &View, random: &mut Random) -> Self {
        let mut world = Self::sample(view, random);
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

    fn candidates(&self, count: usize, random: &mut Random) -> Vec<Vec<Move>> {
        turns(self.position(), count, f32::INFINITY, |_| true, random)
    }

    fn search(view: &View, bot: Bot, limit: Limit, random: &mut Random) -> Vec<Move> {
        if matches!(bot, Bot::Easy | Bot::Medium) {
            return Manner::of_level::<Self>(bot).think::<Self>(view, limit, random);
        }
        let any: Shortlist = |world, count, random| shortlist(world, count, |_| true, random);
        think_among(any, view, bot, limit, random)
    }

    fn apply(&mut self, mv: Move) {
        self.position_for_playout().play_unchecked(mv);
    }

    /// The rest of the round, since the judge knows only the starts of rounds.
    fn play_on(&mut self, random: &mut Random) -> u32 {
        let mut bluffs = Random::new(random.next_u64());
        let mut ratings = Ratings::default();
        play_round(self.position_for_playout(), random, |position, seat| {
            playout_move(&mut ratings, position, seat, &mut bluffs)
        })
    }

    fn forecast(&self) -> Forecast {
        let points = expected_points(Net::shipped(self.position()), self.position());
        Forecast::from_points(self.players(), points, spread(self.position()))
    }

    fn calibrated(win_chances: BySeat<f32>) -> BySeat<f32> {
        let odds = BySeat::from_fn(|seat| win_chances[seat].powf(TRUST_IN_PLAYOUTS));
        let total: f32 = Seat::ALL.into_iter().map(|seat| odds[seat]).sum();
        BySeat::from_fn(|seat| odds[seat] / total)
    }

    fn reason(&self, turn: &[Move]) -> Message {
        let seat = self.next().seat().unwrap_or_default();
        reason::reason(self.position(), seat, turn.first().copied().unwrap_or(Move::Pass))
    }
}

/// The lead in expected points that makes a seat e times as likely to win, fitted to self-play.
fn spread(position: &Position) -> f32 {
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
    ratings.rate(Net::shipped(position), position, seat);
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
    turns(world.position(), count, LOGIT_MARGIN_PER_CANDIDATE * count as f32, allows, random)
}

/// The `count` best-liked moves within `margin` of the favourite.
fn turns(
    position: &Position,
    count: usize,
    margin: f32,
    allows: impl Fn(Move) -> bool,
    random: &mut Random,
) -> Vec<Vec<Move>> {
    let Next::Seat(seat) = position.next() else { return Vec::new() };
    let mut ratings = Ratings::default();
    ratings.rate(Net::shipped(position), position, seat);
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
