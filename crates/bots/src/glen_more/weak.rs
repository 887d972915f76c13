//! A weak player of Glen More. It overlooks tiles, sites and trades, misjudges the tiles that it
//! sees, and counts what it has more than what will come of it.

use cairn_core::{Game, Random, Seat};
use cairn_glen_more::{Activation, GlenMore, Kind, Move, Tile};

use super::count::Heuristic;
use super::net::Evaluator;
use super::outlook::tiles_at_next_turn;
use super::planner::{Plan, rank};
use super::routine::{self, Start};
use crate::{Leaning, Limit, Search, search};

/// The net's best turn. A weak player rises to it at the end.
pub(super) const HARD: Search = Search { candidates: 4, playouts: 0, horizon: 0 };

/// A beginner gathers things, wants a share of each scoring, and underrates the size penalty.
const BEGINNER: Heuristic =
    Heuristic { scoring: 1.6, size: 0.5, cube: 1.5, barrel: 1.5, member: 1.0 };
/// At a weakness of 1: the share of its judgement that is a beginner's count.
const SHORT_SIGHT: f32 = 1.0;
/// At a weakness of 1: the chance to overlook a tile, a site for it, or a trade beside it.
const OVERLOOKED: f32 = 0.85;
/// At a weakness of 1: the most that it overrates a tile, in points.
const MISJUDGEMENT: f32 = 20.0;
/// It weighs at least so many tiles, so that it is never left with one absurd choice.
const FEWEST_TILES: usize = 2;
/// How many turns it thinks through to their details.
const POLISHED: usize = 3;
/// With no more tiles than this in the stacks, the end is in plain sight.
const CLOSING_TILES: u8 = 4;

pub(super) fn turn(
    game: &GlenMore,
    weakness: f32,
    leaning: Option<Leaning>,
    random: &mut Random,
) -> Vec<Move> {
    if game.stacks().count() <= CLOSING_TILES {
        return search::<GlenMore>(game, HARD, Limit::Work, random).turn;
    }
    let (seat, net) = (game.mover(), Evaluator::in_use().judge(game));
    let short_sight = (SHORT_SIGHT * weakness).min(1.0);
    // A strong player can afford less of a habit.
    let zeal = (0.5 + weakness).min(1.0);
    let judge = |after: &GlenMore| {
        (1.0 - short_sight) * net(after)
            + short_sight * BEGINNER.of(after, seat)
            + zeal * leaning.map_or(0.0, |leaning| liking(leaning, after, seat))
    };
    let mut plans = Vec::new();
    for sites in noticed(game, OVERLOOKED * weakness, random) {
        let error = MISJUDGEMENT * weakness * random.fraction();
        let usual = sites.into_iter().map(|start| Plan::usual(game, start, &judge));
        let best = usual.max_by(|one, other| one.rating.total_cmp(&other.rating));
        plans.extend(best.map(|plan| (plan, error)));
    }
    plans.sort_by(|(one, a), (other, b)| (other.rating + b).total_cmp(&(one.rating + a)));
    let finished = |&(plan, error): &(Plan, f32)| {
        let plan = plan.polished(game, &judge, &mut |_| {});
        Plan { rating: plan.rating + error, ..plan }
    };
    let mut plans: Vec<Plan> = plans.iter().take(POLISHED).map(finished).collect();
    rank(&mut plans);
    without_some_trades(game, plans[0].moves(game), OVERLOOKED * weakness, random)
}

/// For each tile that it sees, the ways to take it that it sees.
fn noticed(game: &GlenMore, overlooked: f32, random: &mut Random) -> Vec<Vec<Start>> {
    let starts = routine::starts(game);
    let by_tile = starts.chunk_by(|one, other| one.tile() == other.tile());
    let mut tiles: Vec<Vec<Start>> = by_tile.map(<[Start]>::to_vec).collect();
    // Nobody misses the nearest tile, so a long jump is always a choice.
    let nearest = tiles.remove(0);
    overlook(&mut tiles, FEWEST_TILES - 1, overlooked, random);
    tiles.push(nearest);
    tiles.iter_mut().for_each(|sites| overlook(sites, 1, overlooked, random));
    tiles
}

/// Forgets each trade but the new tile's by `chance`, and with it any move that built on it.
fn without_some_trades(
    game: &GlenMore,
    mut turn: Vec<Move>,
    chance: f32,
    random: &mut Random,
) -> Vec<Move> {
    let (mut game, mut new_tile) = (*game, None);
    turn.retain(|&mv| {
        let is_forgotten = match mv {
            Move::Take { cell, .. } => {
                new_tile = Some(cell);
                false
            }
            Move::Use(cell, payment) if new_tile.is_some_and(|new| new != cell) => {
                !payment.items().is_empty() && random.fraction() < chance
            }
            _ => false,
        };
        !is_forgotten && game.play(mv).is_ok()
    });
    turn
}

/// Drops each of `things` by `chance`, but leaves the `fewest`.
fn overlook<T>(things: &mut Vec<T>, fewest: usize, chance: f32, random: &mut Random) {
    random.shuffle(things);
    let seen = things.iter().filter(|_| random.fraction() >= chance).count();
    things.truncate(seen.max(fewest));
}

/// What a leaning adds to a position, in points.
fn liking(leaning: Leaning, game: &GlenMore, seat: Seat) -> f32 {
    let (clan, territory) = (game.clan(seat), game.territory(seat));
    let tiles = |worth: fn(Kind) -> f32| -> f32 {
        territory.plots().iter().map(|plot| territory.tile(plot)).map(Tile::kind).map(worth).sum()
    };
    // The shorter its jumps, the more tiles it ends with.
    let nearness = f32::from(tiles_at_next_turn(game, seat));
    match leaning {
        Leaning::Sprawl => 0.4 * nearness,
        Leaning::SmallTerritory => -0.3 * nearness,
        Leaning::Places => 3.0 * f32::from(clan.cards.count()),
        Leaning::Clan => {
            1.5 * f32::from(clan.chieftains)
                + tiles(|kind| if kind == Kind::Village { 3.0 } else { 0.0 })
        }
        Leaning::Whisky => {
            1.5 * f32::from(clan.barrels)
                + tiles(
                    |kind| if matches!(kind, Kind::Distillery | Kind::Field) { 2.0 } else { 0.0 },
                )
        }
        Leaning::Herds => tiles(|kind| match kind {
            Kind::SheepButcher | Kind::CattleButcher | Kind::MixedButcher => 4.0,
            Kind::Meadow | Kind::Pasture => 3.0,
            _ => 0.0,
        }),
        Leaning::Fairs => tiles(|kind| match kind {
            Kind::SmallFair | Kind::MiddleFair | Kind::LargeFair => 6.0,
            _ if matches!(kind.activation(), Some(Activation::Produce(_))) => 1.0,
            _ => 0.0,
        }),
        _ => 0.0,
    }
}
