//! Events and moves in words, for the log, hints and screen readers.

use cairn_core::{Game, Message, Names, Seat, message};
use cairn_glen_more::{Event, Gain, GlenMore, Move};

use crate::try_out;
use crate::words::{cell, gain, payment, tile};

/// A line of the log, in a game of `seats`, unless the event is too small for one.
pub fn describe(event: &Event, seats: &[Seat], name: Names) -> Option<Message> {
    let shares = |points: &dyn Fn(Seat) -> i16| -> Vec<Message> {
        let share = |&seat| message!("gm-share", name = name(seat), points = points(seat));
        seats.iter().map(share).collect()
    };
    Some(match *event {
        Event::Ended(_) => return None,
        Event::Drew(drawn) => message!("gm-log-drew", tile = tile(drawn)),
        Event::Dropped(lost) => message!("gm-log-dropped", tile = tile(lost)),
        Event::Rolled { pips, tile: lost } => {
            message!("gm-log-rolled", pips = pips, tile = tile(lost))
        }
        Event::Sold { seat, resource, coins, .. } => {
            let cubes = gain(Gain::Cube(resource));
            message!("gm-log-sold", name = name(seat), cubes = cubes, coins = coins)
        }
        Event::Took { seat, tile, cell, payment: paid, coins } => {
            took(name(seat), self::tile(tile), self::cell(cell), payment(&paid, coins))
        }
        Event::Discarded { seat, tile: lost } => {
            message!("gm-log-discarded", name = name(seat), tile = tile(lost))
        }
        Event::Used { seat, tile: used, payment: paid, coins, gain: got, .. } => {
            gained(name(seat), tile(used), gain(got), payment(&paid, coins))
        }
        Event::Gained { seat, tile: from, gain: got, .. } => {
            gained(name(seat), tile(from), gain(got), Vec::new())
        }
        Event::NessUsed(seat) => message!("gm-log-ness", name = name(seat)),
        Event::Walked { seat, to, .. } => {
            message!("gm-log-walked", name = name(seat), cell = cell(to))
        }
        Event::Promoted { seat, .. } => message!("gm-log-promoted", name = name(seat)),
        Event::Scored(scoring) => {
            let shares = shares(&|seat| scoring.total(seat).into());
            message!("gm-log-scored", number = scoring.number, shares = shares)
        }
        Event::Reckoned(all) => {
            message!("gm-log-reckoned", shares = shares(&|seat| all[seat].total()))
        }
    })
}

fn took(name: String, tile: Message, cell: Message, paid: Vec<Message>) -> Message {
    if paid.is_empty() {
        message!("gm-log-took", name = name, tile = tile, cell = cell)
    } else {
        message!("gm-log-took-paying", name = name, tile = tile, cell = cell, payment = paid)
    }
}

fn gained(name: String, tile: Message, gain: Message, paid: Vec<Message>) -> Message {
    if paid.is_empty() {
        message!("gm-log-gained", name = name, tile = tile, gain = gain)
    } else {
        message!("gm-log-traded", name = name, tile = tile, gain = gain, payment = paid)
    }
}

/// A turn in a few words: its tile and cell, and what it scores, distils and promotes.
pub fn describe_turn(game: &GlenMore, moves: &[Move]) -> Message {
    let (after, events) = try_out(game, moves);
    let seat = game.mover();
    let (old, new) = (game.clan(seat), after.clan(seat));
    let mut placings = Vec::new();
    for event in &events {
        match *event {
            Event::Took { tile: taken, cell: at, .. } => {
                placings.push(message!("gm-turn-take", tile = tile(taken), cell = cell(at)));
            }
            Event::Discarded { tile: lost, .. } => {
                placings.push(message!("gm-turn-discard", tile = tile(lost)));
            }
            _ => {}
        }
    }
    let gains = [
        ("gm-points", after.points(seat) - game.points(seat)),
        ("gm-barrels", i32::from(new.barrels) - i32::from(old.barrels)),
        ("gm-chieftains", i32::from(new.chieftains) - i32::from(old.chieftains)),
        ("gm-coins", i32::from(new.coins) - i32::from(old.coins)),
    ];
    let gains = gains.into_iter().filter(|&(_, count)| count > 0);
    let gains: Vec<Message> = gains.map(|(key, count)| message!(key, count = count)).collect();
    match (placings.pop(), gains.is_empty()) {
        (Some(placing), true) => placing,
        (Some(placing), false) => message!("gm-turn-gaining", deed = placing, gains = gains),
        (None, false) => message!("gm-turn-gains", gains = gains),
        (None, true) if moves == [Move::End] => message!("gm-end-turn"),
        (None, true) => message!("gm-turn-rest"),
    }
}
