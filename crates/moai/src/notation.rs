//! Moves as a record writes them.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use cairn_core::{Message, Seat, ids_near, message};

use crate::{Card, EpochId, EpochKind, Face, Move, Space, Strength, Target, Worker, Zone};

/// How each move is written, to show beside one that is written otherwise.
const EXAMPLES: [&str; 16] = [
    "deal 2",
    "draw calm-1a",
    "bid 1 3 raid",
    "rank 2",
    "choose fire-1a 2 wood",
    "place 2 forest1",
    "swap 1@volcano3 3@field",
    "pass",
    "award 2",
    "carve volcano1",
    "lose 2*@forest1",
    "raid 3 2",
    "withdraw 3@field",
    "birth 1 3",
    "build",
    "end",
];

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut words = text.split_whitespace();
        let verb = words.next().unwrap_or_default();
        let rest: Vec<&str> = words.collect();
        Ok(match (verb, rest.as_slice()) {
            ("deal", [word]) => Self::Deal(card(word)?),
            ("draw", [word]) => Self::Draw(word.parse()?),
            ("bid", cards) => {
                Self::Bid(cards.iter().map(|word| card(word)).collect::<Result<_, _>>()?)
            }
            ("rank", [word]) => Self::Rank(seat(word)?),
            ("choose", [word]) => Self::Choose(word.parse()?, None),
            ("choose", [word, aim @ ..]) => {
                let id: EpochId = word.parse()?;
                Self::Choose(id, Some(target(id.kind, aim)?))
            }
            ("place", [word, space]) => Self::Place(strength(word)?, space.parse()?),
            ("swap", [one, other]) => Self::swap(one.parse()?, other.parse()?),
            ("pass", []) => Self::Pass,
            ("award", [word]) => Self::Award(seat(word)?),
            ("carve", [word]) => Self::Carve(word.parse()?),
            ("lose", [word]) => Self::Lose(word.parse()?),
            ("raid", [word, victim]) => Self::Raid(strength(word)?, seat(victim)?),
            ("withdraw", [word]) => Self::Withdraw(word.parse()?),
            ("birth", [one, other]) => Self::birth(strength(one)?, strength(other)?),
            ("build", []) => Self::Build,
            ("end", []) => Self::End,
            _ => return Err(misshapen(verb)),
        })
    }
}

fn misshapen(verb: &str) -> Message {
    match EXAMPLES.into_iter().find(|example| example.split(' ').next() == Some(verb)) {
        Some(example) => message!("moai-notation-shape", verb = verb, example = example),
        None => message!("moai-notation-verb", word = verb),
    }
}

fn target(kind: EpochKind, words: &[&str]) -> Result<Target, Message> {
    let refused = || message!("moai-notation-target", kind = kind.name());
    Ok(match (kind, words) {
        (EpochKind::Fire, [victim, "wood"]) => Target::Wood(seat(victim)?),
        (EpochKind::Fire, [victim, "boat"]) => Target::Boat(seat(victim)?),
        (EpochKind::Sickness, [victim, space]) => Target::Workers(seat(victim)?, space.parse()?),
        (EpochKind::Erosion, ["empty"]) => Target::EmptyField,
        (EpochKind::Erosion, [victim, word]) => Target::Farmer(seat(victim)?, strength(word)?),
        (EpochKind::Topple, [victim, height]) => {
            Target::Statue(seat(victim)?, number(height).ok_or_else(refused)?)
        }
        _ => return Err(refused()),
    })
}

/// Digits alone, with no sign and no leading zero.
fn number(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| !word.starts_with(['+', '0']))
}

fn seat(word: &str) -> Result<Seat, Message> {
    number(word)
        .and_then(|number| Seat::from_number(number.into()))
        .ok_or_else(|| message!("moai-notation-seat", word = word))
}

fn strength(word: &str) -> Result<Strength, Message> {
    let found = Strength::ALL.into_iter().find(|strength| Some(strength.get()) == number(word));
    found.ok_or_else(|| message!("moai-notation-strength", word = word))
}

fn card(word: &str) -> Result<Card, Message> {
    if word == "raid" {
        return Ok(Card::Raid);
    }
    strength(word).map(Card::from).map_err(|_| message!("moai-notation-card", word = word))
}

impl FromStr for Space {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        let numbered = |name, zone| Self::new(zone, number(word.strip_prefix(name)?)?);
        match word {
            "boat" => Some(Self::BOAT),
            "field" => Some(Self::FIELD),
            _ => numbered("forest", Zone::Forest).or_else(|| numbered("volcano", Zone::Volcano)),
        }
        .ok_or_else(|| message!("moai-notation-space", word = word))
    }
}

impl FromStr for Worker {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        let refused = || message!("moai-notation-worker", word = word);
        let (front, space) = word.split_once('@').ok_or_else(refused)?;
        let space = space.parse()?;
        match (front.strip_suffix('*'), space) {
            (Some(_), Space::FIELD) => Err(refused()),
            (None, Space::FIELD) => Ok(Self::farmer(strength(front)?)),
            (Some(front), _) => Ok(Self { strength: strength(front)?, space, face: Face::Up }),
            (None, _) => Ok(Self { strength: strength(front)?, space, face: Face::Down }),
        }
    }
}

impl FromStr for EpochId {
    type Err = Message;

    fn from_str(word: &str) -> Result<Self, Message> {
        let ordinary = || {
            let (name, mark) = word.split_once('-')?;
            let kind = EpochKind::ALL.into_iter().find(|kind| kind.name() == name)?;
            let (digit, letter) = match *mark.as_bytes() {
                [digit @ b'1'..=b'3'] => (digit, b' '),
                [digit @ b'1'..=b'3', letter @ b'a'..=b'z'] => (digit, letter),
                _ => return None,
            };
            (kind != EpochKind::Admiral).then_some(Self { kind, epoch: digit - b'0', letter })
        };
        let id = if word == "admiral" { Some(Self::ADMIRAL) } else { ordinary() };
        id.ok_or_else(|| {
            let ids = crate::Numbers::STANDARD.epoch_cards.iter().map(|card| card.id.to_string());
            let near = ids_near(word, ids.collect());
            message!("moai-notation-epoch-card", word = word, count = near.len(), near = near)
        })
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal(card) => write!(f, "deal {card}"),
            Self::Draw(id) => write!(f, "draw {id}"),
            Self::Bid(cards) => {
                f.write_str("bid")?;
                cards.pieces().try_for_each(|card| write!(f, " {card}"))
            }
            Self::Rank(seat) => write!(f, "rank {seat}"),
            Self::Choose(id, None) => write!(f, "choose {id}"),
            Self::Choose(id, Some(target)) => write!(f, "choose {id} {target}"),
            Self::Place(strength, space) => write!(f, "place {strength} {space}"),
            Self::Swap(one, other) => write!(f, "swap {one} {other}"),
            Self::Pass => f.write_str("pass"),
            Self::Award(seat) => write!(f, "award {seat}"),
            Self::Carve(space) => write!(f, "carve {space}"),
            Self::Lose(worker) => write!(f, "lose {worker}"),
            Self::Raid(strength, seat) => write!(f, "raid {strength} {seat}"),
            Self::Withdraw(worker) => write!(f, "withdraw {worker}"),
            Self::Birth(one, other) => write!(f, "birth {one} {other}"),
            Self::Build => f.write_str("build"),
            Self::End => f.write_str("end"),
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Wood(seat) => write!(f, "{seat} wood"),
            Self::Boat(seat) => write!(f, "{seat} boat"),
            Self::Workers(seat, space) => write!(f, "{seat} {space}"),
            Self::EmptyField => f.write_str("empty"),
            Self::Farmer(seat, strength) => write!(f, "{seat} {strength}"),
            Self::Statue(seat, height) => write!(f, "{seat} {height}"),
        }
    }
}

impl Display for Strength {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.strength() {
            Some(strength) => strength.fmt(f),
            None => f.write_str("raid"),
        }
    }
}

impl Display for Space {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.zone() {
            Zone::Boats => f.write_str("boat"),
            Zone::Fields => f.write_str("field"),
            Zone::Forest => write!(f, "forest{}", self.number()),
            Zone::Volcano => write!(f, "volcano{}", self.number()),
        }
    }
}

impl Display for Worker {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let star = if self.face == Face::Up && self.space != Space::FIELD { "*" } else { "" };
        write!(f, "{}{star}@{}", self.strength, self.space)
    }
}

impl Display for EpochId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.kind.name();
        match self.letter {
            _ if self.kind == EpochKind::Admiral => f.write_str(name),
            b' ' => write!(f, "{name}-{}", self.epoch),
            letter => write!(f, "{name}-{}{}", self.epoch, char::from(letter)),
        }
    }
}
