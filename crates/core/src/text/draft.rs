//! A header's lines, gathered before it is known which game must make sense of them.

use super::invisible::trim_name;
use super::lines::Statement;
use super::{HEAD_START, LATEST_VERSION, ReadError, SET, own_rules, whole_number};
use crate::{
    Bot, Game, Header, MAX_SEATS, Message, Name, Player, PlayerCount, PlayerKind, Seed,
    SpeltPlayer, message,
};

const KEYWORDS: [&str; 8] = ["cairn", "game", "seat", "option", SET, HEAD_START, "seed", "id"];

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    /// Whether some bytes of the input were no text.
    lossy: bool,
    pub game: Option<Statement>,
    /// Without its options.
    pub header: Header,
    pub seats: Vec<Statement>,
    options: Vec<Statement>,
    pub own_rules: Vec<Statement>,
}

impl Draft {
    pub(super) fn new(lossy: bool) -> Self {
        Self { lossy, ..Self::default() }
    }

    pub(super) fn take(&mut self, line: &Statement) -> Result<(), Message> {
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

    /// The header of a game of `G` for so many `players`.
    pub(super) fn header<G: Game>(&self, players: usize) -> Result<Header, ReadError> {
        let mut header = self.header.clone();
        for line in &self.options {
            header.options = header.options.with::<G>(line.value()).ok_or_else(|| {
                line.refuse(message!("record-unknown-option", known = G::OPTIONS.to_vec()))
            })?;
        }
        if let Some(players) = PlayerCount::new(players) {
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

pub(super) fn opens_record(line: &Statement) -> bool {
    line.keyword() == "cairn" && whole_number(line.value()).is_some()
}

pub(super) fn is_header_line(line: &Statement) -> bool {
    KEYWORDS.contains(&line.keyword())
}

pub(super) fn number(text: &str) -> Result<u64, Message> {
    let number = whole_number(text).and(text.parse().ok());
    number.ok_or_else(|| message!("record-bad-number", largest = u64::MAX.to_string()))
}

pub(super) fn version(digits: &str) -> Result<u8, Message> {
    match digits.parse() {
        Ok(version @ 1..=LATEST_VERSION) => Ok(version),
        Ok(0) => Err(message!("record-version-zero")),
        _ => Err(message!("record-later-version")),
    }
}
