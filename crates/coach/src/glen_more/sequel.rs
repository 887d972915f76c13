//! Whether a rival is going to take the tile that a turn has passed over.

use cairn_bots::{Breadth, Limit, Playable, think};
use cairn_core::{Bot, Game, Next, Random, Seat};
use cairn_glen_more::{GlenMore, Move, Tile};
use cairn_glen_more_table::words;

use super::tile_taken;
use crate::studied::Foresight;

const TRIES: usize = 8;
/// One rival must take it in so many of them.
const LIKELY: usize = 6;
/// In expected points: a tile that gains the rival less over any other is not the point.
const PRIZE: f32 = 1.5;

pub(super) fn foresee(
    before: &GlenMore,
    worse: &[Move],
    better: &[Move],
) -> Option<Foresight<Move>> {
    let tile = tile_taken(better).filter(|&tile| tile_taken(worse) != Some(tile))?;
    let mut random = Random::new(0);
    let takings: Vec<_> =
        (0..TRIES).filter_map(|_| taking(*before, worse, tile, &mut random)).collect();
    let is_likely = |(rival, _): &&(Seat, _)| {
        takings.iter().filter(|(other, _)| other == rival).count() >= LIKELY
    };
    let (rival, line) = takings.iter().find(is_likely)?.clone();
    Some(Foresight { rival, prize: words::tile(tile), line })
}

/// Plays `turn`, and on as `hard` does, until a rival has taken `tile` or the mover is next again.
fn taking(
    mut game: GlenMore,
    turn: &[Move],
    tile: Tile,
    random: &mut Random,
) -> Option<(Seat, Vec<Move>)> {
    let (mover, mut line, mut moves) = (game.mover(), Vec::new(), turn.to_vec());
    loop {
        let before = game;
        moves.iter().for_each(|&mv| Playable::apply(&mut game, mv));
        line.extend(&moves);
        if moves.iter().any(|mv| matches!(mv, Move::Take { tile: taken, .. } if *taken == tile)) {
            return is_a_prize(&before, &game, tile).then(|| (game.mover(), line));
        }
        moves = match game.next() {
            Next::Chance => vec![game.notate(game.random_chance(random)?)],
            Next::Seat(seat) if seat != mover => {
                think::<GlenMore>(&game, Bot::Hard, Limit::Work, random)
            }
            Next::Seat(_) | Next::Over => return None,
        };
    }
}

fn is_a_prize(before: &GlenMore, after: &GlenMore, tile: Tile) -> bool {
    let lead = |game: &GlenMore| game.forecast().lead(game.players(), before.mover());
    let turns = before.candidates(6, Breadth::Any, &mut Random::new(0));
    turns.into_iter().find(|turn| tile_taken(turn) != Some(tile)).is_some_and(|turn| {
        let mut otherwise = *before;
        turn.into_iter().for_each(|mv| Playable::apply(&mut otherwise, mv));
        lead(after) - lead(&otherwise) >= PRIZE
    })
}
