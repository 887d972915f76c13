//! Every kind of link, and the one reader that finds them in what people paste or follow.
//!
//! A new kind is a variant of [`Link`], a row of `KINDS`, and a row of the table in
//! `crates/games/tests/games/pasting.rs`.

use std::fmt;

use super::pasted::{Pasted, Rest};
use super::seal::{Seal, Sealed, altered, cut};
use crate::{Message, text};

/// So that a text of nothing but marks is refused as quickly as any other.
const MOST_CANDIDATES: usize = 16;
const POSITION_MARK: &str = "/analysis/";
/// After this comes the place and then the game, so that a cut anywhere is noticed.
const PLACE_FIRST: &str = "at/";
const PUZZLE_MARK: &str = "/puzzle/";
const PUZZLE_ID_WIDTH: usize = 8;

/// Reads from the mark on. `None` is a text that only has the mark in it.
type Reader = fn(Rest<'_>) -> Result<Option<Link>, Message>;

const KINDS: [(&str, Reader); 6] = [
    (Seal::GAME.mark, |mut rest| Ok(Some(Link::Game(Seal::GAME.read(&mut rest)?)))),
    (Seal::INVITATION.mark, |mut rest| {
        Ok(Some(Link::Invitation(Seal::INVITATION.read(&mut rest)?)))
    }),
    (Seal::SET.mark, |mut rest| Ok(Some(Link::Set(Seal::SET.read(&mut rest)?)))),
    (Seal::DEAL.mark, |mut rest| Ok(Some(Link::Deal(Seal::DEAL.read(&mut rest)?)))),
    (POSITION_MARK, read_position),
    (PUZZLE_MARK, read_puzzle),
];

/// A link that has arrived whole. It displays as its fragment: what follows the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Game(Sealed),
    /// To a live table.
    Invitation(Sealed),
    /// A set of Moai's numbers.
    Set(Sealed),
    /// One deal for many, perhaps with results.
    Deal(Sealed),
    /// A game on the analysis board.
    Position(Sealed, Option<LinkedPlace>),
    /// `name` is a puzzle's id, a theme, or `daily`.
    Puzzle {
        game: String,
        name: String,
    },
}

/// Where the analysis board stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkedPlace {
    /// After so many of the game's moves.
    After(usize),
    /// At the end of another line of the game.
    Variation(Sealed),
}

impl Link {
    /// The first sound link or fragment in `bytes`. Failing that, what is wrong with the first
    /// damaged one, or `None` if nothing there looks like one.
    pub fn find(bytes: &[u8]) -> Result<Option<Self>, Message> {
        let pasted = Pasted::new(&text::decode(bytes)?.text);
        let mut refusals = Vec::new();
        for (likeness, read, rest) in candidates(&pasted).take(MOST_CANDIDATES) {
            match read(rest) {
                Ok(None) => {}
                Ok(link) => return Ok(link),
                Err(refusal) => refusals.extend(likeness.map(|likeness| (likeness, refusal))),
            }
        }
        let likeliest = refusals.into_iter().min_by_key(|(likeness, _)| *likeness);
        likeliest.map_or(Ok(None), |(_, refusal)| Err(refusal))
    }

    /// The whole link to the app at `base`, whose own fragment is dropped.
    pub fn at(&self, base: &str) -> String {
        format!("{}#{self}", base.split('#').next().unwrap_or_default())
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game) => f.write_str(&Seal::GAME.write(game)),
            Self::Invitation(invitation) => f.write_str(&Seal::INVITATION.write(invitation)),
            Self::Set(set) => f.write_str(&Seal::SET.write(set)),
            Self::Deal(deal) => f.write_str(&Seal::DEAL.write(deal)),
            Self::Position(game, None) => write!(f, "{POSITION_MARK}{}", Seal::GAME.write(game)),
            Self::Position(game, Some(place)) => {
                write!(f, "{POSITION_MARK}{PLACE_FIRST}{place}/{}", Seal::GAME.write(game))
            }
            Self::Puzzle { game, name } => write!(f, "{PUZZLE_MARK}{game}/{name}"),
        }
    }
}

impl fmt::Display for LinkedPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::After(moves) => moves.fmt(f),
            Self::Variation(line) => f.write_str(&Seal::GAME.write(line)),
        }
    }
}

/// Why a mark is taken for the start of a link even if the rest is damaged, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    AfterHash,
    /// It starts a word, or follows an escaped `#`. Not so a folder such as `/cairn2024/`.
    Apart,
}

/// Each mark that may start a link. One with no likeness counts only if its check proves it.
fn candidates(pasted: &Pasted) -> impl Iterator<Item = (Option<Likeness>, Reader, Rest<'_>)> {
    let mut is_in_position = false;
    pasted.places().filter_map(move |(before, rest)| {
        let mut after = rest;
        let (mark, read) = KINDS.into_iter().find(|(mark, _)| after.skip(mark))?;
        // The games in a position's link are no links of their own.
        is_in_position = is_in_position && before.ends_with('/');
        let is_inner = is_in_position && mark == Seal::GAME.mark;
        is_in_position |= mark == POSITION_MARK;

        let joins = |last: char| last.is_ascii_alphanumeric() || last == '/';
        // Link scanners write a `#` as its code, 23, after all kinds of escape character.
        let is_apart = rest.is_after_gap() || !before.ends_with(joins) || before.ends_with("23");
        let (is_path, is_digit) = (mark.starts_with('/'), |next: char| next.is_ascii_digit());
        let likeness = match before.ends_with('#') {
            true => Some(Likeness::AfterHash),
            false => (is_apart && (is_path || after.unbroken().starts_with(is_digit)))
                .then_some(Likeness::Apart),
        };
        let may_be_proved = !is_path && after.text().starts_with(is_digit);
        (!is_inner && (likeness.is_some() || may_be_proved)).then_some((likeness, read, rest))
    })
}

/// `/analysis/at/PLACE/GAME`, or `/analysis/GAME` and perhaps `/PLACE`.
fn read_position(mut rest: Rest<'_>) -> Result<Option<Link>, Message> {
    rest.skip(POSITION_MARK);
    if rest.skip(PLACE_FIRST) {
        let place = read_place(&mut rest)?;
        rest.skip("/").then_some(()).ok_or_else(cut)?;
        return Ok(Some(Link::Position(Seal::GAME.read(&mut rest)?, Some(place))));
    }
    if rest.text().starts_with(Seal::GAME.mark) {
        let game = Seal::GAME.read(&mut rest)?;
        let place = rest.skip("/").then(|| read_place(&mut rest)).transpose()?;
        return Ok(Some(Link::Position(game, place)));
    }
    // Anything else is the key of a save, which means nothing on another device.
    let is_cut = [PLACE_FIRST, Seal::GAME.mark].iter().any(|it| it.starts_with(rest.unbroken()));
    if is_cut { Err(cut()) } else { Ok(None) }
}

fn read_place(rest: &mut Rest<'_>) -> Result<LinkedPlace, Message> {
    match rest.take_while(u8::is_ascii_digit) {
        "" => Seal::GAME.read(rest).map(LinkedPlace::Variation),
        digits => digits.parse().map(LinkedPlace::After).map_err(|_| altered()),
    }
}

/// `/puzzle/GAME/NAME`.
fn read_puzzle(mut rest: Rest<'_>) -> Result<Option<Link>, Message> {
    rest.skip(PUZZLE_MARK);
    let game = rest.take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'-');
    rest.skip("/").then_some(()).ok_or_else(cut)?;
    let is_hex = |text: &str| text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let name = match { rest }.take(PUZZLE_ID_WIDTH).filter(|id| is_hex(id)) {
        Some(id) => id.to_owned(),
        None if is_hex(rest.unbroken()) => return Err(cut()),
        None => {
            let mut words = Vec::new();
            while words.is_empty() || rest.skip("-") {
                words.push(rest.take(rest.unbroken().len()).unwrap_or_default());
            }
            words.join("-")
        }
    };
    Ok(Some(Link::Puzzle { game: game.to_ascii_lowercase(), name: name.to_ascii_lowercase() }))
}
