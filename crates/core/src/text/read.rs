use std::str::FromStr;

use super::invisible::trim_name;
use super::lines::{Statement, decode, statements};
use super::{
    HEAD_START, LATEST_VERSION, MAX_MOVES, RESIGN, ReadError, SET, own_rules, whole_number,
};
use crate::{
    Bot, Game, Header, MAX_SEATS, Message, Name, Player, PlayerCount, PlayerKind, Record, Seat,
    Seed, SpeltPlayer, message,
};

const HEADER_KEYWORDS: [&str; 8] =
    ["cairn", "game", "seat", "option", SET, HEAD_START, "seed", "id"];

/// A record whose header has been read, so that one can tell which game must replay it.
#[derive(Clone, Debug)]
pub struct RecordText {
    version: u8,
    game: Statement,
    header: Header,
    seats: Vec<Statement>,
    options: Vec<Statement>,
    own_rules: Vec<Statement>,
    moves: Vec<Statement>,
}

impl RecordText {
    /// The record in `bytes`, or `None` if no line of them opens one.
    pub fn find(bytes: &[u8]) -> Result<Option<Self>, ReadError> {
        let decoded = decode(bytes)?;
        let mut lines = statements(&decoded.text);
        let Some(first) = lines.find(|line| line.keyword() == "cairn" && is_number(line.value()))
        else {
            return Ok(None);
        };
        let version = version(first.value()).map_err(|cause| first.refuse(cause))?;
        let mut lines = lines.take_while(|line| !line.ends_record()).peekable();

        let mut draft = Draft { lossy: decoded.lossy, ..Draft::default() };
        while let Some(line) = lines.next_if(is_header_line) {
            draft.take(&line).map_err(|cause| line.refuse(cause))?;
        }
        let moves: Vec<Statement> = lines.take(MAX_MOVES + 1).collect();
        if let Some(excess) = moves.get(MAX_MOVES) {
            return Err(excess.refuse(message!("record-too-many-moves", limit = MAX_MOVES)));
        }
        let Draft { game, header, seats, options, own_rules, .. } = draft;
        let after_header = moves.first().unwrap_or(&first);
        let game = game.ok_or_else(|| after_header.refuse(message!("record-no-game")))?;
        Ok(Some(Self { version, game, header, seats, options, own_rules, moves }))
    }

    /// The name in the `game` line.
    pub fn game(&self) -> &str {
        self.game.value()
    }

    /// The refusal of a reader that does not know [`Self::game`].
    pub fn unknown_game(&self) -> ReadError {
        self.game.refuse(message!("record-unknown-game", name = self.game()))
    }

    pub fn replay<G: Game>(&self) -> Result<Record<G>, ReadError> {
        if self.game() != G::NAME {
            return Err(self.unknown_game());
        }
        let mut record = Record::<G>::new(self.header_of::<G>()?).map_err(|too_few_seats| {
            match self.moves.first() {
                // A mistyped seat line has ended the header early.
                Some(line) if line.plain.parse::<G::Move>().is_err() => {
                    line.refuse(message!("record-unknown-line"))
                }
                line => line.or(self.seats.last()).unwrap_or(&self.game).refuse(too_few_seats),
            }
        })?;
        for line in &self.moves {
            if is_header_line(line) {
                return Err(line.refuse(message!("record-header-after-move")));
            }
            if line.keyword() == RESIGN {
                self.resign(&mut record, line.value()).map_err(|cause| line.refuse(cause))?;
                continue;
            }
            let mv = line.plain.parse().map_err(|cause| line.refuse(cause))?;
            record.play(mv).map_err(|refusal| line.refuse(refusal.into()))?;
        }
        Ok(record)
    }

    fn resign<G: Game>(&self, record: &mut Record<G>, seat: &str) -> Result<(), Message> {
        if self.version < 2 {
            return Err(message!("record-needs-version", keyword = RESIGN));
        }
        let seat = number(seat).ok().and_then(|seat| Seat::from_number(seat.try_into().ok()?));
        record.resign(seat.ok_or(message!("resign-no-such-seat", count = self.seats.len()))?)
    }

    fn header_of<G: Game>(&self) -> Result<Header, ReadError> {
        let mut header = self.header.clone();
        for line in &self.options {
            header.options = header.options.with::<G>(line.value()).ok_or_else(|| {
                line.refuse(message!("record-unknown-option", known = G::OPTIONS.to_vec()))
            })?;
        }
        if let Some(line) = self.own_rules.first().filter(|_| self.version < 2) {
            return Err(line.refuse(message!("record-needs-version", keyword = line.keyword())));
        }
        if let Some(players) = PlayerCount::new(header.players.len()) {
            header.options = own_rules::read::<G>(header.options, &self.own_rules, players)?;
        }
        for (line, player) in self.seats.iter().zip(&header.players) {
            if player.kind.bot().is_some_and(|bot| !bot.plays::<G>()) {
                return Err(line.refuse(message!("record-bot-of-other-game")));
            }
        }
        Ok(header)
    }
}

impl<G: Game> Record<G> {
    /// Reads the text form, in any of its spellings and encodings.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        RecordText::find(bytes)?.ok_or(message!("record-not-found"))?.replay()
    }
}

impl<G: Game> FromStr for Record<G> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes())
    }
}

/// The header, as far as it has been read.
#[derive(Default)]
struct Draft {
    lossy: bool,
    game: Option<Statement>,
    header: Header,
    seats: Vec<Statement>,
    options: Vec<Statement>,
    own_rules: Vec<Statement>,
}

impl Draft {
    fn take(&mut self, line: &Statement) -> Result<(), Message> {
        match line.keyword() {
            "game" if self.game.is_none() => self.game = Some(line.clone()),
            "seed" if self.header.seed.is_none() => {
                self.header.seed = Some(Seed(number(line.value())?));
            }
            "id" if self.header.id.is_none() => self.header.id = Some(number(line.value())?),
            SET | HEAD_START => self.own_rules.push(line.clone()),
            "option" => self.options.push(line.clone()),
            "seat" if self.seats.len() == MAX_SEATS => {
                return Err(message!("record-too-many-seats", limit = MAX_SEATS));
            }
            "seat" => {
                self.header.players.push(self.player(line)?);
                self.seats.push(line.clone());
            }
            keyword => return Err(message!("record-repeated-line", keyword = keyword)),
        }
        Ok(())
    }

    fn player(&self, line: &Statement) -> Result<Player, Message> {
        let (kind, name) = line.word_and_rest();
        let kind = PlayerKind::from_name(&kind)
            .filter(|kind| kind.bot().is_none_or(|bot| Bot::NAMED.contains(&bot)))
            .ok_or_else(|| {
                let bots = Bot::NAMED.map(String::from).to_vec();
                message!("record-unknown-seat-kind", bots = bots)
            })?;
        if self.lossy && name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(message!("record-bad-encoding"));
        }
        Ok(SpeltPlayer { kind, name: Name::new(&trim_name(name).replace('\t', " "))? }.player())
    }
}

fn is_header_line(line: &Statement) -> bool {
    HEADER_KEYWORDS.contains(&line.keyword())
}

fn is_number(text: &str) -> bool {
    whole_number(text).is_some()
}

fn number(text: &str) -> Result<u64, Message> {
    let number = text.parse().ok().filter(|_| is_number(text));
    number.ok_or_else(|| message!("record-bad-number", largest = u64::MAX.to_string()))
}

fn version(digits: &str) -> Result<u8, Message> {
    match digits.parse() {
        Ok(version @ 1..=LATEST_VERSION) => Ok(version),
        Ok(0) => Err(message!("record-version-zero")),
        _ => Err(message!("record-later-version")),
    }
}
