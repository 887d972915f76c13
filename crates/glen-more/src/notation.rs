//! Moves as a record writes them.

use std::fmt;
use std::str::FromStr;

use cairn_core::{Message, ids_near, message};

use crate::{Cell, Item, Move, Payment, Resource, Source, Tile};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = |f: &mut fmt::Formatter<'_>, payment: &Payment| {
            payment.items().iter().try_for_each(|item| write!(f, " {item}"))
        };
        match self {
            Self::Draw(tile) => write!(f, "draw {tile}"),
            Self::Roll(pips) => write!(f, "roll {pips}"),
            Self::Sell(resource, cell) => write!(f, "sell {}@{cell}", resource.id()),
            Self::Take { tile, cell, payment } => {
                write!(f, "take {tile} {cell}")?;
                items(f, payment)
            }
            Self::Discard(tile) => write!(f, "discard {tile}"),
            Self::Gain(resource) => write!(f, "gain {}", resource.id()),
            Self::Use(cell, payment) => {
                write!(f, "use {cell}")?;
                items(f, payment)
            }
            Self::UseFor(cell, resource) => write!(f, "use {cell} {}", resource.id()),
            Self::Walk { from, to } => write!(f, "move {from} {to}"),
            Self::Promote(cell) => write!(f, "promote {cell}"),
            Self::End => f.write_str("end"),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cube(resource, Source::Tile(cell)) => write!(f, "{}@{cell}", resource.id()),
            Self::Cube(resource, Source::Market) => write!(f, "{}@market", resource.id()),
            Self::Barrel => f.write_str("barrel"),
            Self::Member(cell) => write!(f, "member@{cell}"),
            Self::Chieftain => f.write_str("chieftain"),
        }
    }
}

/// Each verb, with a move that shows how it is used.
const EXAMPLES: [&str; 10] = [
    "draw forest-0a",
    "roll 2",
    "sell wood@0,1",
    "take village-1b 1,1 wood@0,1",
    "discard village-1b",
    "gain wood",
    "use 0,1",
    "move 0,0 0,1",
    "promote 0,0",
    "end",
];

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let misused = || {
            let verb = words.first().copied().unwrap_or_default();
            match EXAMPLES.iter().find(|example| example.split(' ').next() == Some(verb)) {
                Some(example) => message!("gm-read-form", verb = verb, example = *example),
                None => message!("gm-read-verb", word = verb),
            }
        };
        Ok(match words[..] {
            ["draw", id] => Self::Draw(tile(id)?),
            ["roll", pips] => Self::Roll(number(pips).ok_or_else(misused)?),
            ["sell", cube] => match cube.parse()? {
                Item::Cube(resource, Source::Tile(cell)) => Self::Sell(resource, cell),
                _ => return Err(misused()),
            },
            ["take", id, cell, ref items @ ..] => {
                Self::Take { tile: tile(id)?, cell: cell.parse()?, payment: payment(items)? }
            }
            ["discard", id] => Self::Discard(tile(id)?),
            ["gain", id] => Self::Gain(resource(id)?),
            ["use", cell, id] if Resource::from_id(id).is_some() => {
                Self::UseFor(cell.parse()?, resource(id)?)
            }
            ["use", cell, ref items @ ..] => Self::Use(cell.parse()?, payment(items)?),
            ["move", from, to] => Self::Walk { from: from.parse()?, to: to.parse()? },
            ["promote", cell] => Self::Promote(cell.parse()?),
            ["end"] => Self::End,
            _ => return Err(misused()),
        })
    }
}

impl FromStr for Cell {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        word.split_once(',')
            .and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?)))
            .ok_or_else(|| message!("gm-read-cell", word = word))
    }
}

impl FromStr for Item {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        Ok(match word.split_once('@') {
            None if word == "barrel" => Self::Barrel,
            None if word == "chieftain" => Self::Chieftain,
            None => return Err(message!("gm-read-item", word = word)),
            Some(("member", cell)) => Self::Member(cell.parse()?),
            Some((id, "market")) => Self::Cube(resource(id)?, Source::Market),
            Some((id, cell)) => Self::Cube(resource(id)?, Source::Tile(cell.parse()?)),
        })
    }
}

/// Rust would also read `+1`, which the format does not have.
fn number<N: FromStr>(word: &str) -> Option<N> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn tile(id: &str) -> Result<Tile, Message> {
    Tile::from_id(id).ok_or_else(|| {
        let near = ids_near(id, Tile::all().map(|tile| tile.to_string()).collect());
        message!("gm-read-tile", word = id, count = near.len(), near = near)
    })
}

fn resource(id: &str) -> Result<Resource, Message> {
    Resource::from_id(id).ok_or_else(|| message!("gm-read-resource", word = id))
}

fn payment(words: &[&str]) -> Result<Payment, Message> {
    let items = words.iter().map(|word| word.parse()).collect::<Result<Vec<Item>, _>>()?;
    Payment::new(items)
        .ok_or_else(|| message!("gm-read-payment", limit = Payment::<Cell>::MAX_ITEMS))
}
