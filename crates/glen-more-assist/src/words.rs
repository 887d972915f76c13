//! Events, payments and offers as messages.

use cairn_core::{Game, Message, Seat, message};
use cairn_glen_more::{
    Basket, Cell, Cost, Event, Gain, GlenMore, Item, Kind, Line, Move, Payment, Resource, Source,
    Tile,
};

use crate::{Offer, Preview, Sale, Wait, try_out};

/// Gives a seat's player's name.
pub type Names<'a> = &'a dyn Fn(Seat) -> String;

pub fn tile(tile: Tile) -> Message {
    kind(tile.kind())
}

pub(crate) fn kind(kind: Kind) -> Message {
    message!(format!("gm-kind-{}", kind.id()))
}

/// "Forest with river".
pub(crate) fn tile_with_line(tile: Tile) -> Message {
    let line = match tile.line() {
        Line::Plain => "plain",
        Line::River => "river",
        Line::Road => "road",
        Line::Both => "both",
    };
    message!("gm-tile-with-line", tile = self::tile(tile), line = line)
}

pub(crate) fn cost(tile: Tile) -> Message {
    let cost = match tile.cost() {
        Cost::Free => return message!("gm-cost-free"),
        Cost::Cubes(basket) => cubes(*basket),
        Cost::TwoDifferent => vec![message!("gm-cost-two-different")],
        Cost::Barrel => vec![gain(Gain::Barrels(1))],
        Cost::Person => vec![message!("gm-cost-person")],
    };
    message!("gm-cost", cost = cost)
}

/// What the face of a tile that is not placed yet shows, in two sentences.
#[doc(hidden)]
pub fn unplaced(tile: Tile) -> [Message; 2] {
    [message!("gm-sentence", words = tile_with_line(tile)), cost(tile)]
}

/// From the start village: "2 east, 1 north".
pub fn cell(cell: Cell) -> Message {
    let (x, y) = (cell.x.unsigned_abs(), cell.y.unsigned_abs());
    let across = if cell.x > 0 { message!("gm-east", n = x) } else { message!("gm-west", n = x) };
    let down = if cell.y > 0 { message!("gm-south", n = y) } else { message!("gm-north", n = y) };
    match (x, y) {
        (0, 0) => message!("gm-centre"),
        (_, 0) => across,
        (0, _) => down,
        _ => message!("gm-both-ways", across = across, down = down),
    }
}

/// "2 wood", "1 sheep", for each resource in `basket`.
pub fn cubes(basket: Basket) -> Vec<Message> {
    let held = Resource::ALL.into_iter().filter(|&resource| basket[resource] > 0);
    held.map(|cube| message!("gm-cubes", count = basket[cube], resource = cube.id())).collect()
}

pub fn gain(gain: Gain) -> Message {
    match gain {
        Gain::Cube(cube) => message!("gm-cubes", count = 1, resource = cube.id()),
        Gain::Members(count) => message!("gm-members", count = count),
        Gain::Barrels(count) => message!("gm-barrels", count = count),
        Gain::Coins(count) => message!("gm-coins", count = count),
        Gain::Points(count) => message!("gm-points", count = count),
        Gain::Step => message!("gm-steps", count = 1),
        Gain::Card => message!("gm-cards", count = 1),
    }
}

/// What is one's own, then what is bought for `coins`.
pub fn payment(payment: &Payment, coins: u8) -> Vec<Message> {
    let (mut own, mut bought, mut words) = (Basket::EMPTY, Basket::EMPTY, Vec::new());
    for item in payment.items() {
        match *item {
            Item::Cube(resource, Source::Tile(_)) => own[resource] += 1,
            Item::Cube(resource, Source::Market) => bought[resource] += 1,
            Item::Barrel => words.push(gain(Gain::Barrels(1))),
            Item::Member(_) => words.push(gain(Gain::Members(1))),
            Item::Chieftain => words.push(message!("gm-chieftains", count = 1)),
        }
    }
    words.extend(cubes(own));
    if bought != Basket::EMPTY {
        words.push(message!("gm-bought", cubes = cubes(bought), coins = coins));
    }
    words
}

pub fn sale(sale: &Sale) -> Message {
    message!("gm-sale", cubes = cubes(sale.cubes), coins = sale.coins)
}

/// "5 points for 1 wood, 1 stone and 1 coin (buying 1 grain)".
pub fn offer(offer: &Offer) -> Message {
    let result = match payment(&offer.payment, offer.coins) {
        paid if paid.is_empty() => gain(offer.gain),
        paid => message!("gm-trade", gain = gain(offer.gain), payment = paid),
    };
    if offer.sale.moves.is_empty() {
        result
    } else {
        message!("gm-sale-then", sale = sale(&offer.sale), result = result)
    }
}

pub fn preview(preview: &Preview) -> Message {
    let counts = [
        (preview.choices, message!("gm-choices", count = preview.choices)),
        (preview.steps, message!("gm-steps", count = preview.steps)),
        (preview.barrels, gain(Gain::Barrels(preview.barrels))),
        (preview.points, gain(Gain::Points(preview.points))),
    ];
    let mut gains = cubes(preview.cubes);
    gains.extend(counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words));
    let tiles: Vec<Message> = preview.reached.iter().map(|&(_, reached)| tile(reached)).collect();
    match (tiles.is_empty(), gains.is_empty()) {
        (true, _) => message!("gm-preview-nothing"),
        (false, true) => message!("gm-preview-tiles", tiles = tiles),
        (false, false) => message!("gm-preview", tiles = tiles, gains = gains),
    }
}

pub fn wait(wait: &Wait) -> Message {
    match (wait.rivals.len(), wait.most_turns) {
        (0, _) if wait.die_rolls => message!("gm-wait-die"),
        (0, _) => message!("gm-wait-none"),
        (least, most) if least == most => message!("gm-wait-exactly", count = least),
        (least, most) => message!("gm-wait-between", least = least, most = most),
    }
}

/// A line of the log, in a game of `seats`, unless the event is too small for one.
pub fn event(event: &Event, seats: &[Seat], name: Names) -> Option<Message> {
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
pub fn turn(game: &GlenMore, moves: &[Move]) -> Message {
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
