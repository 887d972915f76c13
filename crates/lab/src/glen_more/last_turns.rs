//! Last turns that only careful play wins. They are rare, so the end of a game is played again and
//! again. Where `greedy` would leave points behind, earlier turns are then made to slip until just
//! those points decide.

use cairn_bots::glen_more::{Finish, best_ending, is_last_turn};
use cairn_bots::{Limit, greedy, think};
use cairn_coach::turns;
use cairn_core::{Bot, Game, Next, Random, Record};
use cairn_glen_more::{GlenMore, Move};

use super::after;

const REPLAYS: usize = 20;
const REPLAYED_TURNS: usize = 5;
const MOST_SLIPPED: i16 = 30;

/// A variation of `game` up to its last turn, and how to win that.
pub(super) fn sharpened(game: &Record<GlenMore>) -> Option<(Record<GlenMore>, Vec<Move>)> {
    let fork = game.truncated(turns(game).iter().nth_back(REPLAYED_TURNS)?.start);
    let mut random = Random::new(game.header().seed?.0);
    let moves = (0..REPLAYS).find_map(|_| {
        let ending = replayed(*fork.position(), &mut random)?;
        points_off(fork.position(), &ending)?;
        with_slips(&game.start(), [fork.moves(), &ending].concat())
    })?;
    let mut record = game.truncated(0);
    moves.into_iter().try_for_each(|mv| record.play(mv).map(drop)).ok()?;
    let solution = best_ending(record.position(), u32::MAX)?.moves;
    Some((record, solution))
}

/// Up to the last turn, with other luck, by `easy`: its hoards leave much to work out.
fn replayed(mut game: GlenMore, random: &mut Random) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while !is_last_turn(&game) {
        let next = match game.next() {
            Next::Seat(_) => think::<GlenMore>(&game, Bot::Easy, Limit::Work, random),
            _ => vec![game.notate(game.random_chance(random)?)],
        };
        game = after(&game, &next);
        moves.extend(next);
    }
    Some(moves)
}

/// A slip is a sale, an activation or a promotion that is left out.
fn with_slips(start: &GlenMore, mut moves: Vec<Move>) -> Option<Vec<Move>> {
    let mut distance = points_off(start, &moves)?;
    for place in (0..moves.len()).rev() {
        if distance > 0 && matches!(moves[place], Move::Sell(..) | Move::Use(..) | Move::Promote(_))
        {
            let slipped = [&moves[..place], &moves[place + 1..]].concat();
            if let Some(less) = points_off(start, &slipped).filter(|&off| off < distance) {
                (moves, distance) = (slipped, less);
            }
        }
    }
    (distance == 0).then_some(moves)
}

/// How many points the last turn after `moves` is from being won by the best turn and lost by the
/// obvious one. `None` if the moves are illegal, if those two turns score alike, or if it is far off.
fn points_off(start: &GlenMore, moves: &[Move]) -> Option<i16> {
    let mut game = *start;
    moves
        .iter()
        .try_for_each(|&mv| game.check(mv).map(|action| game.apply(action, &mut |_| {})))
        .ok()?;
    let best = best_ending(Some(&game).filter(|game| is_last_turn(game))?, u32::MAX)?.finish;
    let obvious = Finish::after_turn(&after(&game, &greedy::<GlenMore>(&game)))?;
    let distance = match (best.wins_alone(), obvious.wins()) {
        (true, false) => 0,
        (true, true) => obvious.margin + 1,
        (false, _) => 1 - best.margin,
    };
    (best.margin > obvious.margin && distance <= MOST_SLIPPED).then_some(distance)
}
