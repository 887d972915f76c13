//! Players that check the net from outside: it must beat plans with one track, and a judge by hand.

use cairn_core::{Bot, BySeat, Game, Random, Seat};
use cairn_glen_more::{Activation, Frame, GlenMore, Kind, Move};

use crate::glen_more::count::{Heuristic, lead};
use crate::glen_more::net::SHIPPED;
use crate::glen_more::outlook::{scorings_left, tiles_at_next_turn};
use crate::glen_more::planner::candidates;
use crate::glen_more::sites::{Sites, Yields};
use crate::lab::rival::Strategy;
use crate::search::Method;
use crate::{Forecast, Level, Limit, Playable};

pub(super) fn named(name: &str) -> Option<Strategy<GlenMore>> {
    Some(match name {
        "whisky" => |game, _, _| one_track(game, whisky),
        "fairs" => |game, _, _| one_track(game, fairs),
        "tiny" => |game, _, _| one_track(game, tiny),
        "by-hand" => by_hand,
        _ => return None,
    })
}

/// The net without search, and a `bonus` in points for following one plan.
fn one_track(game: &GlenMore, bonus: fn(&GlenMore, Seat) -> f32) -> Vec<Move> {
    let net = SHIPPED.judge(game);
    candidates(game, 8, &|after| net(after) + bonus(after, game.mover())).swap_remove(0)
}

/// A hand-written evaluator in place of the net, after playouts.
fn by_hand(game: &GlenMore, limit: Limit, random: &mut Random) -> Vec<Move> {
    let method = Method {
        candidates: candidates_by_hand,
        forecast: forecast_by_hand,
        lookahead: None,
        ..Method::of(Level { horizon: 4, ..GlenMore::level(Bot::Expert) })
    };
    method.best_turn(game, limit, random)
}

fn tiles(game: &GlenMore, seat: Seat, counts: impl Fn(Kind) -> bool) -> f32 {
    let territory = game.territory(seat);
    territory.plots().iter().filter(|&plot| counts(territory.tile(plot).kind())).count() as f32
}

fn whisky(game: &GlenMore, seat: Seat) -> f32 {
    let works = tiles(game, seat, |kind| matches!(kind, Kind::Distillery | Kind::Field));
    3.0 * (f32::from(game.clan(seat).barrels) + works)
}

fn fairs(game: &GlenMore, seat: Seat) -> f32 {
    let is_fair = |kind| matches!(kind, Kind::SmallFair | Kind::MiddleFair | Kind::LargeFair);
    let produces = |kind: Kind| matches!(kind.activation(), Some(Activation::Produce(_)));
    8.0 * tiles(game, seat, is_fair) + 1.5 * tiles(game, seat, produces)
}

/// The longer the wait for its next turn, the fewer tiles it ends with.
fn tiny(game: &GlenMore, seat: Seat) -> f32 {
    -f32::from(tiles_at_next_turn(game, seat))
}

/// `greedy`'s count, and what the territory, the people and the place in the chain promise.
fn points_by_hand(game: &GlenMore, seat: Seat) -> f32 {
    let (scorings, territory) = (f32::from(scorings_left(game)), game.territory(seat));
    let tiles_left = f32::from(tiles_at_next_turn(game, seat));
    let turns = tiles_left / 4.0;
    let member = (0.4 * turns).min(2.0);
    let count =
        Heuristic { scoring: 0.2 + 0.8 * scorings, barrel: 0.5, member, ..Heuristic::GREEDY };
    let yields = Yields::new(game.clan(seat).cubes);
    let live = yields.of_all(territory, Sites::survey(territory, &yields).live);
    let promise = f32::from(live) / Yields::PER_POINT * (0.3 * turns).min(1.6);
    let villages = tiles(game, seat, |kind| kind.frame() == Frame::Grey);
    count.of(game, seat) + promise + 0.1 * turns * villages + 0.6 * tiles_left
}

fn forecast_by_hand(game: &GlenMore) -> Forecast {
    let mut points = BySeat::default();
    game.players().seats().for_each(|seat| points[seat] = points_by_hand(game, seat));
    Forecast::from_points(game.players(), points, 2.0 + f32::from(game.stacks().count()).sqrt())
}

fn candidates_by_hand(game: &GlenMore, count: usize, _random: &mut Random) -> Vec<Vec<Move>> {
    candidates(game, count, &|after| lead(after, |seat| points_by_hand(after, seat)))
}
