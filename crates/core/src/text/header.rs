use super::draft::{Draft, is_header_line, opens_record, version};
use super::lines::{Statement, decode, statements};
use super::{RESIGN, ReadError};
use crate::{Game, Header, Options, Player, PlayerCount, Seed, message};

/// A record's header on its own, any line of which may be missing. Moves after it are passed over.
#[derive(Clone, Debug)]
pub struct HeaderText {
    draft: Draft,
    rest: Vec<Statement>,
    is_blank: bool,
}

impl HeaderText {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let decoded = decode(bytes)?;
        let lines: Vec<Statement> = statements(&decoded.text).collect();
        let first = lines.iter().position(opens_record);
        if let Some(line) = first.map(|first| &lines[first]) {
            version(line.value()).map_err(|cause| line.refuse(cause))?;
        }
        let fence = lines.iter().take_while(|line| line.ends_record()).count();
        let lines = lines.into_iter().skip(first.map_or(fence, |first| first + 1));
        let mut lines = lines.take_while(|line| !line.ends_record()).peekable();
        if first.is_none() && lines.peek().is_none() {
            return Err(message!("header-empty").into());
        }
        let is_blank = first.is_none() && !lines.peek().is_some_and(is_header_line);
        let mut draft = Draft::new(decoded.lossy);
        while let Some(line) = lines.next_if(is_header_line) {
            draft.take(&line).map_err(|cause| line.refuse(cause))?;
        }
        Ok(Self { draft, rest: lines.collect(), is_blank })
    }

    /// Whether the text does not start as a header does.
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// The name in the `game` line.
    pub fn game(&self) -> Option<&str> {
        self.draft.game.as_ref().map(Statement::value)
    }

    pub fn players(&self) -> &[Player] {
        &self.draft.header.players
    }

    pub fn seed(&self) -> Option<Seed> {
        self.draft.header.seed
    }

    /// Its options on top of `named`, for a game of `G` between so many `players`.
    pub fn options<G: Game>(
        &self,
        named: Options,
        players: PlayerCount,
    ) -> Result<Options, ReadError> {
        if let Some(line) = self.draft.game.as_ref().filter(|line| line.value() != G::NAME) {
            return Err(line.refuse(message!("header-of-other-game", game = G::NAME)));
        }
        // A mistyped header line must not pass for the first move.
        let is_move =
            |line: &&Statement| line.keyword() == RESIGN || line.plain.parse::<G::Move>().is_ok();
        match self.rest.iter().find(|line| !is_move(line)) {
            Some(line) if is_header_line(line) => {
                Err(line.refuse(message!("record-header-after-move")))
            }
            Some(line) => Err(line.refuse(message!("record-unknown-line"))),
            None => {
                let mut draft = self.draft.clone();
                draft.header = Header { options: named, ..draft.header };
                Ok(draft.header::<G>(players.get())?.options)
            }
        }
    }
}
