use std::str::FromStr;

use super::draft::{Draft, is_header_line, number, opens_record, version};
use super::lines::{Statement, decode, statements};
use super::{MAX_MOVES, RESIGN, ReadError};
use crate::{Game, Message, Record, Seat, message};

/// A record whose header has been read, so that one can tell which game must replay it.
#[derive(Clone, Debug)]
pub struct RecordText {
    version: u8,
    game: Statement,
    draft: Draft,
    moves: Vec<Statement>,
}

impl RecordText {
    /// The record in `bytes`, or `None` if no line of them opens one.
    pub fn find(bytes: &[u8]) -> Result<Option<Self>, ReadError> {
        let decoded = decode(bytes)?;
        let mut lines = statements(&decoded.text);
        let Some(first) = lines.find(opens_record) else {
            return Ok(None);
        };
        let version = version(first.value()).map_err(|cause| first.refuse(cause))?;
        let mut lines = lines.take_while(|line| !line.ends_record()).peekable();

        let mut draft = Draft::new(decoded.lossy);
        while let Some(line) = lines.next_if(is_header_line) {
            draft.take(&line).map_err(|cause| line.refuse(cause))?;
        }
        let moves: Vec<Statement> = lines.take(MAX_MOVES + 1).collect();
        if let Some(excess) = moves.get(MAX_MOVES) {
            return Err(excess.refuse(message!("record-too-many-moves", limit = MAX_MOVES)));
        }
        let after_header = moves.first().unwrap_or(&first);
        let game =
            draft.game.clone().ok_or_else(|| after_header.refuse(message!("record-no-game")))?;
        Ok(Some(Self { version, game, draft, moves }))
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
        if let Some(line) = self.draft.own_rules.first().filter(|_| self.version < 2) {
            return Err(line.refuse(message!("record-needs-version", keyword = line.keyword())));
        }
        let header = self.draft.header::<G>(self.draft.seats.len())?;
        let mut record = Record::<G>::new(header).map_err(|too_few_seats| {
            match self.moves.first() {
                // A mistyped seat line has ended the header early.
                Some(line) if line.plain.parse::<G::Move>().is_err() => {
                    line.refuse(message!("record-unknown-line"))
                }
                line => {
                    line.or(self.draft.seats.last()).unwrap_or(&self.game).refuse(too_few_seats)
                }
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
        record.resign(seat.ok_or(message!("resign-no-such-seat", count = self.draft.seats.len()))?)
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
