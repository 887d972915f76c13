//! The names of things, payments and offers, for use in sentences.

use cairn_core::{Message, message};
use cairn_glen_more::{
    Basket, Cell, Cost, Gain, Item, Kind, Line, Payment, Resource, Source, Tile,
};

use crate::{Offer, Preview, Sale, Wait};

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
